// regionfuzz: version=1 subject=mlir/arith-expand seed=3856309363
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x3x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<2x3x2xf32>}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg2: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> tensor<2x2x2xf64> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2x2xf64>
    %0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs(%cst : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
