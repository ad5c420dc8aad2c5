// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque2()
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    call @opaque2() : () -> ()
    cf.br ^bb1
  }
}
