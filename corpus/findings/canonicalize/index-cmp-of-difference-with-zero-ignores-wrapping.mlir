// regionfuzz-fault: version=1
// fault: `index.cmp` of a difference with zero ignores wrapping.
// upstream: 216042 216831
// regressions: index-cmp-of-difference-ignores-wrap

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3126434328
// id: "0bcec93efea7"
// aliases: ["784313ab2553"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'index.cmp'"
// function: "mlir::index::CmpOp::canonicalize"
// source: "IndexOps.cpp (MLIRIndexDialect)"
// firstDifference.before: "`%0 = index.sub %arg0, %arg1`"
// firstDifference.expected: "2"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'index.cmp'"
// signature.symptom: "the result computes something else"
// signature.context: ["index.cmp","index.sub"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = -1 : index}) -> i1 {
    %c0 = arith.constant 0 : index
    %0 = index.sub %arg0, %arg1
    %1 = index.cmp ule(%0, %c0)
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3869469081
// id: "9a00ae558198"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'index.cmp'"
// function: "mlir::index::CmpOp::canonicalize"
// source: "IndexOps.cpp (MLIRIndexDialect)"
// firstDifference.before: "`%0 = index.sub %arg1, %arg0`"
// firstDifference.expected: "10"
// firstDifference.after: "argument 1 of 'func.func'"
// firstDifference.actual: "9"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'index.cmp'"
// signature.symptom: "the result computes something else"
// signature.context: ["index.cmp","index.sub"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 9 : index}) -> i1 {
    %idx0 = index.constant 0
    %0 = index.sub %arg1, %arg0
    %1 = index.cmp ult(%0, %idx0)
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
