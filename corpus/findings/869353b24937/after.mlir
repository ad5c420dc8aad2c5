module {
  func.func @f1(%arg0: i16 {regionfuzz.value = 9 : i16}, %arg1: i16 {regionfuzz.value = 3 : i16}) -> i16 {
    %0 = arith.addi %arg0, %arg1 : i16
    %1 = arith.addi %arg0, %arg1 : i16
    %2 = arith.addi %arg0, %arg1 : i16
    %3 = arith.addi %arg0, %arg1 : i16
    %4 = arith.addi %0, %3 : i16
    %5 = arith.addi %4, %2 : i16
    %6 = arith.addi %5, %1 : i16
    return %6 : i16
  }
}
