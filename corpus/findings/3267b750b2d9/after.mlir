module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 9 : index}) -> index {
    return %arg0 : index
  }
}
