// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: i32) {
    cf.switch %arg2 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    cf.switch %arg2 : i32, [
      default: ^bb2(%arg1 : tensor<2xi32>),
      0: ^bb2(%arg0 : tensor<2xi32>)
    ]
  ^bb2(%0: tensor<2xi32>):  // 2 preds: ^bb1, ^bb1
    return
  }
}
