// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x8xi32>, %arg1: i32, %arg2: tensor<8xi32>) -> tensor<8xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [8] into %arg2 {target2} : tensor<1x8xi32> -> tensor<8xi32>
    %padded = tensor.pad %unpack low[0] high[3] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } {target} : tensor<8xi32> to tensor<11xi32>
    return %unpack : tensor<8xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
