// RUN: mlir-opt '--pass-pipeline=builtin.module(normalize-memrefs)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<?xi32, strided<[4], offset: 11>>) {
    %cast = memref.cast %arg0 : memref<?xi32, strided<[4], offset: 11>> to memref<2xi32, strided<[4], offset: 11>>
    %0 = affine.load %cast[0] : memref<2xi32, strided<[4], offset: 11>>
    return
  }
}
