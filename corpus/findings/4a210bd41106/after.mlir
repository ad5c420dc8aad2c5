module {
  func.func @f0(%arg0: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg1: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg2: index {regionfuzz.value = -2 : index}, %arg3: index {regionfuzz.value = -2 : index}) {
    affine.for %arg4 = 1 to %arg3 {
      affine.for %arg5 = 0 to 8 {
        %1 = affine.load %arg0[5] : memref<8xindex>
        affine.store %arg2, %arg1[%arg5] : memref<8xindex>
      }
      %0 = affine.load %arg0[%arg4] : memref<8xindex>
    }
    return
  }
}
