// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: index, %arg2: tensor<?xi32>, %arg3: index) -> tensor<?x?x?xi32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x2x2xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0, 0] [%arg1, %arg3, %c1] [1, 1, 1] : tensor<1x2x2xi32> to tensor<?x?x?xi32>
    %0 = linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, target, strides = dense<2> : tensor<1xi64>} ins(%extracted_slice, %arg2 : tensor<?x?x?xi32>, tensor<?xi32>) outs(%arg0 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return %0 : tensor<?x?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
