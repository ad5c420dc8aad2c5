// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: tensor<0x2xi32>, %arg2: index, %arg3: index, %arg4: i32) {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[%c0, %arg3] high[1, %arg2] {
    ^bb0(%arg5: index, %arg6: index):
      %0 = arith.xori %arg4, %arg0 : i32
      tensor.yield %0 : i32
    } {target} : tensor<0x2xi32> to tensor<1x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
      transform.yield 
    }
  }
}
