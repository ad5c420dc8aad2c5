module {
  func.func @f2(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = -1 : index}) -> i1 {
    %0 = index.cmp ule(%arg0, %arg1)
    return %0 : i1
  }
}
