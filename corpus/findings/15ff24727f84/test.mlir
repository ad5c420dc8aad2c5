// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x2x1xi32>, %arg1: index, %arg2: tensor<1x1xi32>) -> tensor<1x2x1xi32> {
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[0, 0, 0] [1, 1, 1] [1, %arg1, 2] {target} : tensor<1x1xi32> into tensor<1x2x1xi32>
    return %inserted_slice : tensor<1x2x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
      transform.yield 
    }
  }
}
