// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return
  }
}
