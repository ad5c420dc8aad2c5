// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: i8, %arg2: index) -> tensor<5x2x?x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, %c0, %arg2] high[3, 0, %c0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg1 : i8
    } {target} : tensor<2x2x2x2xi8> to tensor<5x2x?x?xi8>
    return %padded : tensor<5x2x?x?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
