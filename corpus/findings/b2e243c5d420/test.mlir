// RUN: mlir-opt '--pass-pipeline=builtin.module(expand-strided-metadata)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<?xi8>) -> memref<2xi8, strided<[1], offset: ?>> {
    %c-1 = arith.constant -1 : index
    %subview = memref.subview %arg0[%c-1] [2] [1] : memref<?xi8> to memref<2xi8, strided<[1], offset: ?>>
    return %subview : memref<2xi8, strided<[1], offset: ?>>
  }
}
