// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<1x2x2xi8>, %arg1: memref<2x1x2xi8>) {
    linalg.transpose ins(%arg0 : memref<1x2x2xi8>) outs(%arg1 : memref<2x1x2xi8>) permutation = [2, 0, 1]  {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
