// regionfuzz-fault: version=1
// fault: A `shape_cast` of a broadcast becomes one broadcast, which repeats the elements along another dimension.
// upstream: 190614 190230

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4043567655
// id: "f71666e1c80e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ShapeCastBroadcastFolder"
// function: "ShapeCastBroadcastFolder"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.shape_cast %0 : vector<2x2x1xi32> to vector<2x2xi32>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2xi32>`"
// firstDifference.actual: "1 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ShapeCastBroadcastFolder"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.broadcast","vector.shape_cast"]
module {
  func.func @f0(%arg0: vector<2x1xi32> {regionfuzz.value = dense<[[1], [2]]> : tensor<2x1xi32>}) -> vector<2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x1xi32>
    %1 = vector.shape_cast %0 : vector<2x2x1xi32> to vector<2x2xi32>
    return %1 : vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=390575035
// id: "f1d280cd9639"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ShapeCastBroadcastFolder"
// function: "ShapeCastBroadcastFolder"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ShapeCastBroadcastFolder"
// signature.symptom: "has different number of scalable dims at source _ and result _"
// signature.context: ["vector.broadcast","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi32>) -> vector<2x2x[1]xi32> {
    %0 = vector.broadcast %arg0 : vector<2x2xi32> to vector<[1]x2x2xi32>
    %1 = vector.shape_cast %0 : vector<[1]x2x2xi32> to vector<2x2x[1]xi32>
    return %1 : vector<2x2x[1]xi32>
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
