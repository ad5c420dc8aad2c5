// RUN: mlir-opt '--pass-pipeline=builtin.module(normalize-memrefs)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8, strided<[2]>>) {
    %cast = memref.cast %arg0 : memref<2xi8, strided<[2]>> to memref<?xi8, strided<[2]>>
    return
  }
}
