// RUN: mlir-opt '--pass-pipeline=builtin.module(expand-strided-metadata)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<3x2x3xi32>) -> memref<1x1xi32, strided<[6, 6], offset: ?>> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%c2, %c0, 2] [1, 1, 1] [1, 2, 1] : memref<3x2x3xi32> to memref<1x1xi32, strided<[6, 6], offset: ?>>
    return %subview : memref<1x1xi32, strided<[6, 6], offset: ?>>
  }
}
