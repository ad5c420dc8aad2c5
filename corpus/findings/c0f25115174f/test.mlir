// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c-1_i8 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    scf.while : () -> () {
      cf.assert %arg1, "in range"
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}
