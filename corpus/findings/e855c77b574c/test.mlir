// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x4x1xi8>, %arg1: tensor<1x1x2x2x1xi8>, %arg2: tensor<1x1x4x1xi8>) -> tensor<1x1x2x2x1xi8> {
    %unpack = linalg.unpack %arg2 outer_dims_perm = [0, 2, 1] inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<1x1x4x1xi8> -> tensor<1x4x1xi8>
    %pack = linalg.pack %unpack outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 2] inner_tiles = [2, 1] into %arg1 : tensor<1x4x1xi8> -> tensor<1x1x2x2x1xi8>
    return %pack : tensor<1x1x2x2x1xi8>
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
