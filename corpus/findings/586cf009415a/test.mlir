// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi16, strided<[1], offset: ?>>) -> memref<2xi16, strided<[?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0] [2] [1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[1], offset: ?>>
    %subview_0 = memref.subview %subview[%c0] [2] [%c1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[?], offset: ?>>
    return %subview_0 : memref<2xi16, strided<[?], offset: ?>>
  }
}
