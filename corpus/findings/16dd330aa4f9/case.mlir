// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3745294484
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global constant @g0 : memref<2xi8> = dense<0>
  func.func @f1(%arg0: memref<2xi8>) {
    %0 = affine.load %arg0[0] : memref<2xi8>
    %1 = memref.get_global @g0 : memref<2xi8>
    %2 = affine.load %1[7] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
