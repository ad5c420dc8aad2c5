// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @f3() {
    %true = arith.constant true
    scf.if %true {
      func.call @f3() : () -> ()
    } else {
    }
    return
  }
}
