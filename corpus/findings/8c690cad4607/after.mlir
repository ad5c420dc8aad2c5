module {
  func.func @f1(%arg0: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg1: memref<i16> {regionfuzz.value = dense<9> : tensor<i16>}, %arg2: memref<i16> {regionfuzz.value = dense<-132> : tensor<i16>}, %arg3: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg4: i16 {regionfuzz.value = 1 : i16}) {
    affine.store %arg4, %arg3[0] : memref<4xi16>
    affine.store %arg4, %arg3[0] : memref<4xi16>
    %0 = affine.load %arg2[] : memref<i16>
    %1 = arith.index_castui %0 : i16 to index
    affine.store %1, %arg0[1] : memref<4xindex>
    return
  }
}
