// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x1x1xi64>, %arg1: tensor<2x1x1x1x1xi64>, %arg2: i64) -> tensor<2x1x1x1x1xi64> {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[1, 2, 3]> : tensor<3xi64>, target, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg1, %arg0 : tensor<2x1x1x1x1xi64>, tensor<1x1x1xi64>) outs(%arg1 : tensor<2x1x1x1x1xi64>) -> tensor<2x1x1x1x1xi64>
    return %0 : tensor<2x1x1x1x1xi64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ndhwc_max"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1, 1] {copy_back_op = "linalg.copy", padding_dimensions = [0, 2, 3, 4], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
