// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x2xi16>, %arg1: index, %arg2: tensor<?x?x2xi16>, %arg3: index) -> tensor<1x?x?x2xi16> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x2xi16>) outs(%arg0 : tensor<?x2xi16>) permutation = [0, 1] 
    %pack = linalg.pack %transposed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<?x2xi16> -> tensor<?x?x2xi16>
    %expanded = tensor.expand_shape %pack [[0, 1], [2], [3]] output_shape [1, %arg1, %arg3, 2] : tensor<?x?x2xi16> into tensor<1x?x?x2xi16>
    return %expanded : tensor<1x?x?x2xi16>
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
