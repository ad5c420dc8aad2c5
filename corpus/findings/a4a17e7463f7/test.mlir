// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque4()
  func.func private @f6() {
    cf.br ^bb1
  ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb1
  ^bb2:  // no predecessors
    call @opaque4() : () -> ()
    cf.br ^bb1
  }
}
