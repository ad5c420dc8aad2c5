// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: tensor<2xi8>) -> tensor<?xi8> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg1 low[1] high[%c3] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i8
    } {target} : tensor<2xi8> to tensor<?xi8>
    return %padded : tensor<?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
