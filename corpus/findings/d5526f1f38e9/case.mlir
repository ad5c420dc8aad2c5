// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=2905243195
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<8x8xi8>, %arg1: index, %arg2: index) {
    %c1_i8 = arith.constant 1 : i8
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    affine.for %arg3 = 0 to 1 {
      %subview = memref.subview %arg0[2, %arg3] [2, 2] [1, 2] : memref<8x8xi8> to memref<2x2xi8, strided<[8, 2], offset: ?>>
      %subview_0 = memref.subview %subview[0, 0] [%c5, %c2] [1, 1] : memref<2x2xi8, strided<[8, 2], offset: ?>> to memref<?x?xi8, strided<[8, 2], offset: ?>>
      %subview_1 = memref.subview %subview_0[%arg2, 0] [2, 2] [1, 1] : memref<?x?xi8, strided<[8, 2], offset: ?>> to memref<2x2xi8, strided<[8, 2], offset: ?>>
      affine.store %c1_i8, %subview_1[%arg1, 0] : memref<2x2xi8, strided<[8, 2], offset: ?>>
    }
    return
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
