// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x1x1x2x2xi32>) -> tensor<?x1x1x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %pack = linalg.pack %arg0 padding_value(%c1_i32 : i32) inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg1 : tensor<?x?x?xi32> -> tensor<?x1x1x2x2xi32>
    return %pack : tensor<?x1x1x2x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}
