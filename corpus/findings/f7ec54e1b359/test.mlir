// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<2x?xi8>) -> tensor<?xi8> {
    %c6 = arith.constant 6 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<2x?xi8>) outs(%arg2 : tensor<2x?xi8>) permutation = [0, 1] 
    %unpack = linalg.unpack %transposed inner_dims_pos = [0] inner_tiles = [%c6] into %arg1 {target} : tensor<2x?xi8> -> tensor<?xi8>
    return %unpack : tensor<?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
