// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=779940326
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: f32, %arg2: memref<2xf32, strided<[1], offset: 1>>) {
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 0 to 3 {
      %0 = arith.ori %arg3, %arg0 : index
      %subview = memref.subview %arg2[%0] [2] [%c1] : memref<2xf32, strided<[1], offset: 1>> to memref<2xf32, strided<[?], offset: ?>>
      affine.store %arg1, %subview[0] : memref<2xf32, strided<[?], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
