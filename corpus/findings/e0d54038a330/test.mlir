// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?x?x?xi32>, %arg1: i32, %arg2: tensor<?x?x?x?xi32>, %arg3: tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg3, %arg2 : tensor<?x?x?x?xi32>, tensor<?x?x?x?xi32>) outs(%arg0 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return %0 : tensor<?x?x?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_conv2d %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
