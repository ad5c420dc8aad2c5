// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3740442387
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: tensor<16x1x1xi8> {regionfuzz.value = dense<0> : tensor<16x1x1xi8>}) -> (tensor<16x1x1xi8>, tensor<16x1x1xi8>) {
    %c1_i8 = arith.constant 1 : i8
    %c14 = arith.constant 14 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted = tensor.insert %c1_i8 into %arg0[%c14, %c0, %c0] : tensor<16x1x1xi8>
    return %arg0, %inserted : tensor<16x1x1xi8>, tensor<16x1x1xi8>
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
