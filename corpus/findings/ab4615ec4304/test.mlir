// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f3() {
    %c-3 = arith.constant -3 : index
    cf.br ^bb3
  ^bb1:  // no predecessors
    cf.br ^bb2(%c-3 : index)
  ^bb2(%0: index):  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
    return
  }
}
