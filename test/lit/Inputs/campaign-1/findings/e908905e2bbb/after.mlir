module {
  func.func @f1(%arg0: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg1: i8 {regionfuzz.value = -2 : i8}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: index {regionfuzz.value = 4 : index}) {
    affine.store %arg1, %arg0[0] : memref<4xi8>
    affine.for %arg4 = %arg3 to %arg2 {
    }
    return
  }
}
