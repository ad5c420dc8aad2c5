// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=934426590
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: vector<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = vector.transfer_write %arg2, %arg0[%arg1, %c0] : vector<2x2xi32>, tensor<2x2xi32>
    return %arg0 : tensor<2x2xi32>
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
