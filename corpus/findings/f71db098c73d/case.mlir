// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3537650625
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2xf64>, %arg2: i32) {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    cf.switch %arg2 : i32, [
      default: ^bb1(%cst : tensor<2xf64>),
      0: ^bb1(%arg1 : tensor<2xf64>),
      0: ^bb1(%arg0 : tensor<2xf64>)
    ]
  ^bb1(%0: tensor<2xf64>):  // 3 preds: ^bb0, ^bb0, ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
