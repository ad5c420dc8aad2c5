// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1239082061
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<4x4xi32>, %arg1: i32) {
    affine.store %arg1, %arg0[2, 2] : memref<4x4xi32>
    return
  }
  func.func @f1(%arg0: memref<4x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: index {regionfuzz.value = 0 : index}) {
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg0[%arg5, %arg3] : memref<4x4xi32>
      affine.store %0, %arg1[%arg5, %arg3] : memref<4x4xi32>
    }
    call @f0(%arg0, %arg2) : (memref<4x4xi32>, i32) -> ()
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg1[%arg5, %arg4] : memref<4x4xi32>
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
