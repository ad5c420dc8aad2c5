module {
  func.func @f0(%arg0: memref<6x6xindex> {regionfuzz.value = dense<0> : tensor<6x6xindex>}) {
    %alloca = memref.alloca() : memref<6x6xindex>
    affine.parallel (%arg1) = (1) to (7) {
      memref.copy %arg0, %alloca : memref<6x6xindex> to memref<6x6xindex>
    }
    return
  }
}
