// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb3
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.cond_br %arg0, ^bb2, ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
    return
  }
}
