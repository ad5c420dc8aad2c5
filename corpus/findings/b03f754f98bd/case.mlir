// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4093282108
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x2x2xi8>, %arg2: tensor<2x2x2xi8>) {
    %c1_i16 = arith.constant 1 : i16
    %cst = arith.constant dense<0> : tensor<2x2x2xi8>
    cf.switch %c1_i16 : i16, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %cst_0 = arith.constant dense<1> : tensor<2x2x2xi8>
    cf.br ^bb3(%cst_0 : tensor<2x2x2xi8>)
  ^bb2:  // no predecessors
    cf.switch %arg0 : i16, [
      default: ^bb3(%arg1 : tensor<2x2x2xi8>),
      0: ^bb3(%cst : tensor<2x2x2xi8>),
      0: ^bb3(%arg2 : tensor<2x2x2xi8>)
    ]
  ^bb3(%0: tensor<2x2x2xi8>):  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb2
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
