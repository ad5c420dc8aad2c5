// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x?x2xi32>, %arg1: tensor<?x1x?x2x1xi32>) -> tensor<?x1x?x2x1xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [2, 0] inner_tiles = [2, 1] into %arg1 {target} : tensor<1x?x2xi32> -> tensor<?x1x?x2x1xi32>
    return %pack : tensor<?x1x?x2x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [0, 0, 0] : !transform.any_op
      transform.yield 
    }
  }
}
