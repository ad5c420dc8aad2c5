// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1921468587
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8x8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8x8xi32>}, %arg1: memref<2x8x2xi32> {regionfuzz.value = dense<0> : tensor<2x8x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: i32 {regionfuzz.value = 9 : i32}) {
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = 0 to 3 {
        affine.store %arg3, %arg0[%arg4, %arg5, %arg2] : memref<8x8x8xi32>
        %c8 = arith.constant 8 : index
        %subview = memref.subview %arg0[%arg5, 0, 0] [2, %c8, 2] [2, 1, 2] : memref<8x8x8xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>
        memref.copy %arg1, %subview : memref<2x8x2xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
