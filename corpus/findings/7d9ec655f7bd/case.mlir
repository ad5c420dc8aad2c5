// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2686059324
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8, strided<[2]>>) {
    %cast = memref.cast %arg0 : memref<2xi8, strided<[2]>> to memref<?xi8, strided<[2]>>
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
