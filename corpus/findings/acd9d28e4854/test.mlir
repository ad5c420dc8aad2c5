// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
    return
  }
}
