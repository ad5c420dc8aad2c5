module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}) -> index {
    return %arg0 : index
  }
}
