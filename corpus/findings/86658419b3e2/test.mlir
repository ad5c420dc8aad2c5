// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x?x?xf64>) -> tensor<?x?x?xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0x4170000010000000 : f64
    %padded = tensor.pad %arg0 low[%c0, %c0, 0] high[3, 0, %c0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {target} : tensor<1x?x?xf64> to tensor<?x?x?xf64>
    return %padded : tensor<?x?x?xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
