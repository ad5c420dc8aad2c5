// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))' %s \
// RUN: | mlir-opt

module {
  func.func @f7(%arg0: memref<1x2x2xf32>, %arg1: memref<1x2xf32>, %arg2: memref<1x2xf32, strided<[8, 1]>>) {
    linalg.batch_vecmat ins(%arg2, %arg0 : memref<1x2xf32, strided<[8, 1]>>, memref<1x2x2xf32>) outs(%arg1 : memref<1x2xf32>)
    return
  }
}
