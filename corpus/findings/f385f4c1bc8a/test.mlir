// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<?x2x1xi8>, %arg2: tensor<1x?x2xi8>) -> tensor<?x2x1xi8> {
    %0 = linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, target, strides = dense<2> : tensor<1xi64>} ins(%arg2, %arg0 : tensor<1x?x2xi8>, tensor<1xi8>) outs(%arg1 : tensor<?x2x1xi8>) -> tensor<?x2x1xi8>
    return %0 : tensor<?x2x1xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ncw_max"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
