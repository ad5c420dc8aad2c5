// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: tensor<?xf32>, %arg3: tensor<?xf32>) -> tensor<2xf32> {
    %0 = linalg.vecmat {target2} ins(%arg3, %arg0 : tensor<?xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    %padded = tensor.pad %0 low[0] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %arg1 : f32
    } {target} : tensor<?xf32> to tensor<2xf32>
    return %padded : tensor<2xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.vecmat"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
