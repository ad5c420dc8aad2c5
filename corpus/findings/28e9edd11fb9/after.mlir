module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) -> tensor<4xi32> {
    %0 = ub.poison : tensor<4xi32>
    return %0 : tensor<4xi32>
  }
}
