// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<4x2xi32>) -> tensor<6x?xi32> {
    %c8_i32 = arith.constant 8 : i32
    %cast = tensor.cast %arg0 : tensor<4x2xi32> to tensor<4x?xi32>
    %padded = tensor.pad %cast low[1, 1] high[1, 1] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c8_i32 : i32
    } {target} : tensor<4x?xi32> to tensor<6x?xi32>
    return %padded : tensor<6x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
