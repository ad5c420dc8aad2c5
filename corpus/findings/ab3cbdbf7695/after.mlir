module {
  func.func @f1(%arg0: memref<6xindex> {regionfuzz.value = dense<[129, -2, -9223372036854775802, -9223372036854775807, 5, 952242199891863408]> : tensor<6xindex>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = 4294967297 : index}) attributes {regionfuzz.environment = 5 : i64} {
    affine.store %arg2, %arg0[symbol(%arg1)] : memref<6xindex>
    return
  }
}
