// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: vector<2x3xf64>, %arg1: memref<6xf64>) -> vector<2x2xf64> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [2, 3] : memref<6xf64> into memref<2x3xf64>
    vector.store %arg0, %expand_shape[%c0, %c0] : memref<2x3xf64>, vector<2x3xf64>
    %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [3, 2] : memref<6xf64> into memref<3x2xf64>
    %0 = vector.load %expand_shape_0[%c0, %c0] : memref<3x2xf64>, vector<2x2xf64>
    return %0 : vector<2x2xf64>
  }
}
