// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<40xi8>) -> vector<2x4xi8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [10, 4] : memref<40xi8> into memref<10x4xi8>
    %0 = vector.load %expand_shape[%c2, %c0] : memref<10x4xi8>, vector<2x4xi8>
    return %0 : vector<2x4xi8>
  }
}
