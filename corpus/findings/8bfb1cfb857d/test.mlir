// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<8xf32>, %arg1: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
    %0 = vector.load %expand_shape[%c0, %c0] : memref<2x4xf32>, vector<1x4xf32>
    %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [1, 2] : memref<2xf32> into memref<1x2xf32>
    vector.store %0, %expand_shape_0[%c0, %c0] : memref<1x2xf32>, vector<1x4xf32>
    return
  }
}
