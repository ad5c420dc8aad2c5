// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2020259571
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<?xi32, strided<[4], offset: 11>>) {
    %cast = memref.cast %arg0 : memref<?xi32, strided<[4], offset: 11>> to memref<2xi32, strided<[4], offset: 11>>
    %0 = affine.load %cast[0] : memref<2xi32, strided<[4], offset: 11>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
