module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<[-2147483648, 7, 1, 7]> : tensor<4xi32>}, %arg1: index {regionfuzz.value = 4294967295 : index}, %arg2: i32 {regionfuzz.value = -1 : i32}) attributes {regionfuzz.environment = 15 : i64} {
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %arg1 : index to i32
    cf.switch %0 : i32, [
      default: ^bb2,
      4294967295: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    memref.store %arg2, %arg0[%c0] : memref<4xi32>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
}
