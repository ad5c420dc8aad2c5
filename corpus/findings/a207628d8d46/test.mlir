// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x4xi32>, %arg1: index) -> memref<1x4xi32, strided<[4, ?], offset: ?>> {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg1, %c4] [1, %c4] [1, %c1] : memref<2x4xi32> to memref<1x?xi32, strided<[4, ?], offset: ?>>
    %subview_0 = memref.subview %subview[0, %c4] [1, 4] [1, 1] : memref<1x?xi32, strided<[4, ?], offset: ?>> to memref<1x4xi32, strided<[4, ?], offset: ?>>
    return %subview_0 : memref<1x4xi32, strided<[4, ?], offset: ?>>
  }
}
