module {
  func.func @f0(%arg0: i64) {
    cf.switch %arg0 : i64, [
      default: ^bb1,
      18446744073709551615: ^bb1
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    return
  }
}
