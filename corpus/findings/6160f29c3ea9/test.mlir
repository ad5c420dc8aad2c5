// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: i32, %arg1: index) {
    cf.switch %arg0 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    affine.for %arg2 = 0 to %arg1 {
    }
    return
  }
}
