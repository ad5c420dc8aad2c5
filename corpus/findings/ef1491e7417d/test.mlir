// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x16xi16>, %arg1: tensor<2x16xi16>, %arg2: tensor<1x?x2x8xi16>) -> tensor<1x?x16xi16> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x16xi16>) outs(%arg1 : tensor<2x16xi16>) permutation = [0, 1] 
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [2, 8] into %arg2 : tensor<2x16xi16> -> tensor<1x?x2x8xi16>
    %collapsed = tensor.collapse_shape %pack [[0], [1], [2, 3]] : tensor<1x?x2x8xi16> into tensor<1x?x16xi16>
    return %collapsed : tensor<1x?x16xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}
