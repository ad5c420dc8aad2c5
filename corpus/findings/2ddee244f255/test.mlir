// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x4xi32>) {
    %c2_i32 = arith.constant 2 : i32
    %cast = tensor.cast %arg0 : tensor<2x4xi32> to tensor<2x?xi32>
    %padded = tensor.pad %cast low[0, 0] high[2, 0] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c2_i32 : i32
    } {target} : tensor<2x?xi32> to tensor<4x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
      transform.yield 
    }
  }
}
