// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=3607207020
module {
  func.func @f0(%arg0: memref<6x4xi32>, %arg1: index, %arg2: i32, %arg3: index) {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg3, %c4] [1, %c4] [1, %c1] : memref<6x4xi32> to memref<1x?xi32, strided<[4, ?], offset: ?>>
    %subview_0 = memref.subview %subview[0, %c4] [1, 4] [1, 1] : memref<1x?xi32, strided<[4, ?], offset: ?>> to memref<1x4xi32, strided<[4, ?], offset: ?>>
    %subview_1 = memref.subview %subview_0[0, 1] [1, 2] [1, 2] : memref<1x4xi32, strided<[4, ?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
    affine.store %arg2, %subview_1[%arg1] : memref<2xi32, strided<[?], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
