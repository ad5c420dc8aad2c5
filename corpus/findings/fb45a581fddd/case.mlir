// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=3107222160
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[-2147483642], [326879701]], [[3], [-1]]]> : tensor<2x2x1xi32>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[-2.500000e-01, -0.000000e+00], [4.000000e+00, 0x7FF8000000000000]], [[2.500000e-01, 5.000000e+00], [6.000000e+00, -1.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x1xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
