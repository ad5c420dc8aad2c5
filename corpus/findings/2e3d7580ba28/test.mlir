// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque1()
  func.func @f2() {
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb1
  }
}
