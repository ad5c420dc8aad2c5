// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=3692889406
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<?xi8>) -> memref<2xi8, strided<[1], offset: ?>> {
    %c-1 = arith.constant -1 : index
    %subview = memref.subview %arg0[%c-1] [2] [1] : memref<?xi8> to memref<2xi8, strided<[1], offset: ?>>
    return %subview : memref<2xi8, strided<[1], offset: ?>>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
