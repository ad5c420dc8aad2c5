module {
  func.func @f0(%arg0: memref<6xi8> {regionfuzz.value = dense<0> : tensor<6xi8>}, %arg1: i8 {regionfuzz.value = 2 : i8}, %arg2: index {regionfuzz.value = 9 : index}) {
    affine.for %arg3 = -1 to 1 {
      affine.for %arg4 = 1 to 3 step 2 {
        affine.store %arg1, %arg0[%arg4] : memref<6xi8>
      }
    }
    return
  }
}
