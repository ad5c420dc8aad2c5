module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<0> : tensor<10x10xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg3 = -1 to %arg1 {
      affine.for %arg4 = 0 to 5 step 2 {
        affine.store %arg2, %arg0[%arg3 + 1, %arg4] : memref<10x10xi32>
      }
    }
    return
  }
}
