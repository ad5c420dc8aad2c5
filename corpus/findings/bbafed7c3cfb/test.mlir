// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @f2() {
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb1(%c1_i8 : i8)
  ^bb1(%0: i8):  // pred: ^bb0
    return
  }
}
