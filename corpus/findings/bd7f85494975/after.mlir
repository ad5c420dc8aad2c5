module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 4 : index}) {
    affine.for %arg3 = 1 to 6 step 3 {
      %c1 = arith.constant 1 : index
      %0 = arith.index_cast %c1 : index to i32
      affine.store %0, %arg0[%arg1, %arg3] : memref<6x6xi32>
    }
    return
  }
}
