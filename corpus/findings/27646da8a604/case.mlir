// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2743431195
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
    return %arg2 : tensor<2x2xf64>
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
