// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2442609313
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg1: tensor<2x?x?xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000], [-2.500000e-01]], [[-5.000000e-01], [6.000000e+00]]]> : tensor<2x2x1xf64>}) -> tensor<2x2x1xf64> {
    %0 = linalg.ceil ins(%arg1 : tensor<2x?x?xf64>) outs(%arg0 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
