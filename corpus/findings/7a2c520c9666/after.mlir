module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.remui %arg0, %arg0 : i8
    scf.for %arg1 = %c0_i8 to %arg0 step %c1_i8  : i8 {
    }
    return
  }
}
