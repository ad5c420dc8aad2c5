// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: tensor<6x9x1xi8>, %arg2: tensor<6x6xi8>) -> tensor<6x9x1xi8> {
    %padded = tensor.pad %arg2 low[0, 0] high[0, 3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i8
    } : tensor<6x6xi8> to tensor<6x9xi8>
    %pack = linalg.pack %padded outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<6x9xi8> -> tensor<6x9x1xi8>
    return %pack : tensor<6x9x1xi8>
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
