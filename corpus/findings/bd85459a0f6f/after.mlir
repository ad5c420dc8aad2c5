module {
  func.func @f2(%arg0: index {regionfuzz.value = 0 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.remsi %arg0, %arg0 : index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
    }
    return
  }
}
