module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}) {
    %0 = arith.ceildivui %arg1, %arg2 : index
    affine.for %arg3 = %arg2 to %arg0 step 2 {
    }
    return
  }
}
