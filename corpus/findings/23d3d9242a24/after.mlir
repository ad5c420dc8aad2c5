module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = arith.muli %c0, %arg0 : index
    %1 = arith.muli %c4, %arg0 : index
    %2 = arith.muli %c1, %arg0 : index
    scf.for unsigned %arg1 = %0 to %1 step %2 {
    }
    return
  }
}
