// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x3xf64>, %arg1: memref<6xf64>) -> (memref<1x?xf64, strided<[?, 1], offset: 5>>, vector<1x1xf64>) {
    %c3 = arith.constant 3 : index
    %idx1 = index.constant 1
    %subview = memref.subview %arg0[1, 0] [1, %c3] [1, 1] : memref<2x3xf64> to memref<1x?xf64, strided<[3, 1], offset: 3>>
    %subview_0 = memref.subview %subview[0, 2] [1, %idx1] [%idx1, 1] : memref<1x?xf64, strided<[3, 1], offset: 3>> to memref<1x?xf64, strided<[?, 1], offset: 5>>
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [3, 2] : memref<6xf64> into memref<3x2xf64>
    %0 = vector.load %expand_shape[%idx1, %idx1] : memref<3x2xf64>, vector<1x1xf64>
    return %subview_0, %0 : memref<1x?xf64, strided<[?, 1], offset: 5>>, vector<1x1xf64>
  }
}
