// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=1923489100
// RUN: mlir-opt --run-reproducer %s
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
