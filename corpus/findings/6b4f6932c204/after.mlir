module {
  func.func @f1(%arg0: i16 {regionfuzz.value = -32120 : i16}) -> i16 attributes {regionfuzz.environment = 1 : i64} {
    %c-16390_i16 = arith.constant -16390 : i16
    %0 = arith.addi %arg0, %c-16390_i16 overflow<nsw> : i16
    return %0 : i16
  }
}
