// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: tensor<2x2xi8>) -> tensor<?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[0, %c0] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } {target} : tensor<2x2xi8> to tensor<2x?xi8>
    %collapsed = tensor.collapse_shape %padded [[0, 1]] : tensor<2x?xi8> into tensor<?xi8>
    return %collapsed : tensor<?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
