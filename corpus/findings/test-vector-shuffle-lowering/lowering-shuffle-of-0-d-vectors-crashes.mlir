// regionfuzz-fault: version=1
// fault: Lowering a shuffle of 0-D vectors crashes.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-shuffle-lowering seed=1906774506
// id: "5db375c1fa86"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-shuffle-lowering"
// pass: "test-vector-shuffle-lowering"
// pipeline: "builtin.module(func.func(test-vector-shuffle-lowering))"
// blame: "mlir::vector::ExtractOp::fold"
// function: "mlir::vector::ExtractOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::vector::ExtractOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::vector::ExtractOp::fold"
// signature.context: ["vector.extract","vector.shuffle"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<f64>) -> f64 {
    %0 = vector.shuffle %arg0, %arg0 [0, 0, 1, 1, 0, 1, 0, 0] : vector<f64>, vector<f64>
    %1 = vector.extract %0[1] : f64 from vector<8xf64>
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-shuffle-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
