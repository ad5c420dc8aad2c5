// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<2x2x2x2xi8>) -> tensor<2x2x2x2xi8> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2x2x2xi8>) outs(%arg1 : tensor<2x2x2x2xi8>) permutation = [3, 2, 0, 1]  {target}
    return %transposed : tensor<2x2x2x2xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
