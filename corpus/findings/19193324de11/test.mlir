// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<4x3xi32>, %arg1: i32, %arg2: tensor<1x6x4xi32>, %arg3: tensor<2x6x4xi32>, %arg4: tensor<3x4xi32>) -> tensor<2x6x4xi32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<4x3xi32>) outs(%arg4 : tensor<3x4xi32>) permutation = [1, 0] 
    %padded = tensor.pad %transposed low[0, 0] high[3, 0] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg1 : i32
    } : tensor<3x4xi32> to tensor<6x4xi32>
    %pack = linalg.pack %padded outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %arg2 : tensor<6x4xi32> -> tensor<1x6x4xi32>
    %inserted_slice = tensor.insert_slice %pack into %arg3[1, 0, 0] [1, 6, 4] [3, 1, 1] : tensor<1x6x4xi32> into tensor<2x6x4xi32>
    return %inserted_slice : tensor<2x6x4xi32>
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
