// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2508167991
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[0.000000e+00, 4.500000e+00], [1.000000e+30, -1.000000e+00]], [[-1.000000e+00, 2.750000e+00], [1.000000e+00, 0xFFF0000000000000]]]> : tensor<2x2x2xf64>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, -1.000000e+00], [3.000000e+00, 0x7FF0000000000000]], [[0.000000e+00, 2.500000e-01], [0xFFF0000000000000, -2.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>
    %0 = linalg.powf ins(%arg1, %cst : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg0 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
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
