// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x6xi16>, %arg1: tensor<2x6x2xi16>, %arg2: tensor<2x2x2xi16>) -> tensor<2x2x2xi16> {
    %0 = linalg.batch_matmul {target} ins(%arg0, %arg1 : tensor<2x2x6xi16>, tensor<2x6x2xi16>) outs(%arg2 : tensor<2x2x2xi16>) -> tensor<2x2x2xi16>
    return %0 : tensor<2x2x2xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 3 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
