// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x2x2x?x2xi32>, %arg1: i32, %arg2: tensor<2x1x?x?x?x?xi32>, %arg3: tensor<1x?x?x2x2xi32>) -> tensor<2x1x?x?x?x?xi32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<1> : tensor<3xi64>, target, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg3 : tensor<?x2x2x?x2xi32>, tensor<1x?x?x2x2xi32>) outs(%arg2 : tensor<2x1x?x?x?x?xi32>) -> tensor<2x1x?x?x?x?xi32>
    return %0 : tensor<2x1x?x?x?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_3d_ndhwc_dhwcm"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 0, 0, 1, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
