module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: i1 {regionfuzz.value = true}, %arg2: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // 2 preds: ^bb0, ^bb3
    return %c3_i32 : i32
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    cf.br ^bb1
  }
}
