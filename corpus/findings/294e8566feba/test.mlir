// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque1()
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  }
}
