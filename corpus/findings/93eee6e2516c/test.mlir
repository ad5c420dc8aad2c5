// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x1x2xf64>, %arg1: tensor<1x?x2xf64>) -> tensor<1x1x2xf64> {
    %0 = linalg.softmax {target} dimension(0) ins(%arg1 : tensor<1x?x2xf64>) outs(%arg0 : tensor<1x1x2xf64>) -> tensor<1x1x2xf64>
    return %0 : tensor<1x1x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
