module {
  func.func @f0(%arg0: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [5], strides: [1] : memref<5xi32> to memref<5xi32>
    %dim = memref.dim %reinterpret_cast, %c0 : memref<5xi32>
    return %dim : index
  }
}
