module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 1 : i16}, %arg1: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg2: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 2 : index}) {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg2[0, 0] [4, 4] [%c1, 1] : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    memref.copy %arg1, %subview : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    affine.for %arg5 = 0 to 4 {
      affine.store %arg0, %arg2[%arg3, %arg5] : memref<4x4xi16>
      %0 = affine.load %arg2[%arg4, %arg5] : memref<4x4xi16>
    }
    return
  }
}
