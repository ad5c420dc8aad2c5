// regionfuzz: version=1 subject=mlir/transform-interpreter seed=641466017
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x1x3xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00]]]> : tensor<2x1x3xf32>}, %arg1: tensor<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000, 1.000000e+00], [-5.000000e-01, -1.000000e-30]], [[-0.000000e+00, 0x7FF8000000000000], [1.000000e+00, 4.500000e+00]]]> : tensor<2x2x2xf64>}, %arg3: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> tensor<2x2x2xf64> {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x1x3xf32>, tensor<2x1x1xf32>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_ncw_fcw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
