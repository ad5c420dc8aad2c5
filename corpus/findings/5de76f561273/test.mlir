// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x?xi32>) {
    %c1 = arith.constant 1 : index
    %pack = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [%c1] into %arg0 {target} : tensor<?x?xi32> -> tensor<?x?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1, 0] : !transform.any_op
      transform.yield 
    }
  }
}
