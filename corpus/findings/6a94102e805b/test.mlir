// RUN: mlir-opt '--pass-pipeline=builtin.module(normalize-memrefs)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<?xi32, strided<[2]>>) {
    %c3 = arith.constant 3 : index
    %cast = memref.cast %arg0 : memref<?xi32, strided<[2]>> to memref<2xi32, strided<[2]>>
    %0 = memref.load %cast[%c3] : memref<2xi32, strided<[2]>>
    return
  }
}
