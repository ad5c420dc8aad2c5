// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=173119250
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x1x1xf64> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf64>}, %arg1: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[0xFFF0000000000000], [2.750000e+00]], [[1.500000e+00], [-0.000000e+00]]]> : tensor<2x2x1xf64>}) -> tensor<2x2x1xf64> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x1xf64>, tensor<2x1x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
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
