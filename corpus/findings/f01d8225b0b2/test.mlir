// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<?x1xi8>) -> tensor<?x1xi8> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg1 {target} : tensor<1xi8> -> tensor<?x1xi8>
    return %pack : tensor<?x1xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1] : !transform.any_op
      transform.yield 
    }
  }
}
