// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=616756948
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<3x2x3xi32>) -> memref<1x1xi32, strided<[6, 6], offset: ?>> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%c2, %c0, 2] [1, 1, 1] [1, 2, 1] : memref<3x2x3xi32> to memref<1x1xi32, strided<[6, 6], offset: ?>>
    return %subview : memref<1x1xi32, strided<[6, 6], offset: ?>>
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
