module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}) -> i32 {
    %c-1_i16 = arith.constant -1 : i16
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.trunci %0 : i32 to i16
    %2 = arith.remsi %1, %c-1_i16 : i16
    %3 = arith.extui %2 : i16 to i32
    return %3 : i32
  }
}
