// regionfuzz-fault: version=1
// fault: The expansion of math.ctlz asks for the bit width of the index type.
// regressions: structured/ctlz-expansion-of-index

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "759bed81218a"
// kind: "crash"
// property: "survives"
// subject: "pipeline"
// pass: "math-expand-ops"
// pipeline: "builtin.module(func.func(math-expand-ops))"
// blame: "canonicalize of 'math.ctlz'"
// function: "canonicalize of 'math.ctlz'"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ctlz'"
// signature.symptom: "Segmentation fault"
// signature.context: ["math.ctlz"]
// signature.exact: true
module {
  func.func @f(%arg0: index) -> index {
    %0 = math.ctlz %arg0 : index
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(math-expand-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
