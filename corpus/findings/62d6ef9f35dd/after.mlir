module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775808 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.muli %c0, %c-1 overflow<nsw> : index
    %1 = arith.addi %0, %arg0 : index
    %c8 = arith.constant 8 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = arith.cmpi sle, %1, %c0_0 : index
    %3 = arith.subi %c0_0, %1 : index
    %4 = arith.subi %1, %c1 : index
    %5 = arith.select %2, %3, %4 : index
    %6 = arith.divsi %5, %c8 : index
    %7 = arith.subi %c0_0, %6 : index
    %8 = arith.addi %6, %c1 : index
    %9 = arith.select %2, %7, %8 : index
    return %9 : index
  }
}
