module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}) -> i1 {
    %c-128_i8 = arith.constant -128 : i8
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.andi %arg0, %c1_i32 : i32
    %1 = arith.trunci %0 : i32 to i8
    %2 = arith.cmpi sgt, %1, %c-128_i8 : i8
    return %2 : i1
  }
}
