// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3023738375
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg2: memref<16xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}, %arg3: index {regionfuzz.value = 3 : index}, %arg4: i32 {regionfuzz.value = 5 : i32}) {
    affine.for %arg5 = 0 to 3 {
      affine.store %arg4, %arg0[%arg3, %arg5] : memref<4x4xi32>
    }
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<4x4xi32>
        affine.store %0, %arg1[%arg5, %arg6] : memref<4x4xi32>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x4xi32> into memref<16xi32>
        memref.copy %arg2, %collapse_shape : memref<16xi32> to memref<16xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
