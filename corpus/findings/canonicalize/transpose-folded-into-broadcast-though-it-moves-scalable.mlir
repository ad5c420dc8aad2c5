// regionfuzz-fault: version=1
// fault: A transpose is folded into a broadcast, though it moves a scalable dimension of 1.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4176733114
// id: "4d2408abd7d6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTransposeBroadcast"
// function: "FoldTransposeBroadcast"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTransposeBroadcast"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.broadcast","vector.transpose"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[1]xf64>) -> vector<[1]x2xf64> {
    %0 = vector.broadcast %arg0 : vector<[1]xf64> to vector<2x[1]xf64>
    %1 = vector.transpose %0, [1, 0] : vector<2x[1]xf64> to vector<[1]x2xf64>
    return %1 : vector<[1]x2xf64>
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
