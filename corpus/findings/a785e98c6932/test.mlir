// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c0_i32 = arith.constant 0 : i32
    cf.switch %c0_i32 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    scf.if %arg0 {
      cf.assert %arg1, "in range"
    } else {
    }
    return
  }
}
