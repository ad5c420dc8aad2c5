// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x5x3x1xi16>, %arg1: tensor<3x2x1x2xi16>, %arg2: tensor<1x3x2x?xi16>, %arg3: i16) -> tensor<1x3x2x?xi16> {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, target, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x5x3x1xi16>, tensor<3x2x1x2xi16>) outs(%arg2 : tensor<1x3x2x?xi16>) -> tensor<1x3x2x?xi16>
    return %0 : tensor<1x3x2x?xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
