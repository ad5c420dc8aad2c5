// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x1xf64>, %arg1: memref<1x1xf64>, %arg2: memref<2x1xf64, strided<[1, 1], offset: 1>>) {
    linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : memref<2x1xf64>, memref<1x1xf64>) outs(%arg2 : memref<2x1xf64, strided<[1, 1], offset: 1>>)
    return
  }
}
