// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<4x4xf64>, %arg1: index) -> memref<1x2xf64, strided<[8, 2], offset: ?>> {
    %c4 = arith.constant 4 : index
    %cast = memref.cast %arg0 : memref<4x4xf64> to memref<?x4xf64>
    %subview = memref.subview %cast[%c4, %arg1] [1, 2] [2, 2] : memref<?x4xf64> to memref<1x2xf64, strided<[8, 2], offset: ?>>
    return %subview : memref<1x2xf64, strided<[8, 2], offset: ?>>
  }
}
