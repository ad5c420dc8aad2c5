// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @f4() {
    call @f4() : () -> ()
    cf.br ^bb2
  ^bb1(%0: f64):  // no predecessors
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  }
}
