// regionfuzz-fault: version=1
// fault: Collapsing the unit dimension of a strided buffer aborts.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=1923489100
// id: "1245badba0cb"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceMatmul<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>"
// function: "RankReduceMatmul<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceMatmul"
// signature.symptom: "Aborted"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1xf64>, %arg1: memref<1x1xf64>, %arg2: memref<2x1xf64, strided<[1, 1], offset: 1>>) {
    linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : memref<2x1xf64>, memref<1x1xf64>) outs(%arg2 : memref<2x1xf64, strided<[1, 1], offset: 1>>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=2901453865
// id: "4b1386b3d94b"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceToUnBatched<mlir::linalg::BatchVecmatOp, mlir::linalg::VecmatOp>"
// function: "RankReduceToUnBatched<mlir::linalg::BatchVecmatOp, mlir::linalg::VecmatOp>"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceToUnBatched"
// signature.symptom: "Aborted"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f7(%arg0: memref<1x2x2xf32>, %arg1: memref<1x2xf32>, %arg2: memref<1x2xf32, strided<[8, 1]>>) {
    linalg.batch_vecmat ins(%arg2, %arg0 : memref<1x2xf32, strided<[8, 1]>>, memref<1x2x2xf32>) outs(%arg1 : memref<1x2xf32>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
