// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f5(%arg0: tensor<2x2xi16>, %arg1: tensor<?xi16>, %arg2: tensor<?xi16>) {
    %0 = linalg.vecmat {target} ins(%arg2, %arg0 : tensor<?xi16>, tensor<2x2xi16>) outs(%arg1 : tensor<?xi16>) -> tensor<?xi16>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.vecmat"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
