// RUN: mlir-opt '--pass-pipeline=builtin.module(normalize-memrefs)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<1x?xi8, strided<[4, 1], offset: 1>>) {
    %c-1_i8 = arith.constant -1 : i8
    %cast = memref.cast %arg0 : memref<1x?xi8, strided<[4, 1], offset: 1>> to memref<1x1xi8, strided<[4, 1], offset: 1>>
    affine.store %c-1_i8, %cast[0, 0] : memref<1x1xi8, strided<[4, 1], offset: 1>>
    return
  }
}
