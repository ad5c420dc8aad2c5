// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x1xi8>, %arg1: i8, %arg2: memref<1xi8, strided<[2]>>) {
    linalg.reduce ins(%arg0 : memref<2x1xi8>) outs(%arg2 : memref<1xi8, strided<[2]>>) dimensions = [0]  {target}
      (%in: i8, %init: i8) {
        linalg.yield %arg1 : i8
      }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
