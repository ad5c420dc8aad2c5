// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: index) -> tensor<2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg0 low[2] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i32 : i32
    } : tensor<?xi32> to tensor<2xi32>
    return %padded : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
      } : !transform.any_op
      transform.yield 
    }
  }
}
