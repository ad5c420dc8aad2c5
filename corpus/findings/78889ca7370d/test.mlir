// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>
    %0 = arith.addf %cst, %arg0 : tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
}
