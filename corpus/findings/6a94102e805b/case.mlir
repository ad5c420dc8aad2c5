// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=3320068322
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<?xi32, strided<[2]>>) {
    %c3 = arith.constant 3 : index
    %cast = memref.cast %arg0 : memref<?xi32, strided<[2]>> to memref<2xi32, strided<[2]>>
    %0 = memref.load %cast[%c3] : memref<2xi32, strided<[2]>>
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
