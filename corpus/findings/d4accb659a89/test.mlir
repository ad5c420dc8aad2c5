// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<4x4x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<4x2x4xi32>) {
    %0 = linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<4x4x4xi32>, tensor<2xi32>) outs(%arg2 : tensor<4x2x4xi32>) -> tensor<4x2x4xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
