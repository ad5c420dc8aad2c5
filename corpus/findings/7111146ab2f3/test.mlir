// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x4xi32>, %arg2: tensor<?x2x4x2xi32>, %arg3: tensor<2x4xi32>) -> tensor<?x2x4x2xi32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<2x4xi32>) outs(%arg3 : tensor<2x4xi32>) permutation = [0, 1] 
    %pack = linalg.pack %transposed padding_value(%arg0 : i32) inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg2 : tensor<2x4xi32> -> tensor<?x2x4x2xi32>
    return %pack : tensor<?x2x4x2xi32>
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
