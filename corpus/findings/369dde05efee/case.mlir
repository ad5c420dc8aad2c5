// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4156345833
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x2x2xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]]> : tensor<1x2x2x2xf64>}, %arg1: tensor<2x1x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}, %arg2: index {regionfuzz.value = 6 : index}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: f64 {regionfuzz.value = 1.250000e+00 : f64}) -> tensor<1x2x?x?xf64> {
    %0 = tensor.empty(%arg2, %arg3) : tensor<1x2x?x?xf64>
    %1 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x2x2x2xf64>, tensor<2x1x2xf64>) outs(%0 : tensor<1x2x?x?xf64>) -> tensor<1x2x?x?xf64>
    return %1 : tensor<1x2x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nchw_chw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
