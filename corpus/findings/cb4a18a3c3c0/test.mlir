// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x1x2xi8>, %arg1: tensor<?xi8>) -> tensor<?xi8> {
    %cast = tensor.cast %arg0 : tensor<2x1x2xi8> to tensor<?x?x?xi8>
    %reduced = linalg.reduce { arith.minui } ins(%cast : tensor<?x?x?xi8>) outs(%arg1 : tensor<?xi8>) dimensions = [1, 2]  {target}
    return %reduced : tensor<?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
