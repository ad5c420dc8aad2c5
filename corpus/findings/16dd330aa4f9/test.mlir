// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma}))' %s \
// RUN: | mlir-opt

module {
  memref.global constant @g0 : memref<2xi8> = dense<0>
  func.func @f1(%arg0: memref<2xi8>) {
    %0 = affine.load %arg0[0] : memref<2xi8>
    %1 = memref.get_global @g0 : memref<2xi8>
    %2 = affine.load %1[7] : memref<2xi8>
    return
  }
}
