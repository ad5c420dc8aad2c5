// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s

module {
  func.func @f0(%arg0: i16) -> tensor<2x2x2x2xi16> {
    %cst = arith.constant dense<0> : tensor<2x2x2x2xi16>
    %0 = linalg.fill {target} ins(%arg0 : i16) outs(%cst : tensor<2x2x2x2xi16>) -> tensor<2x2x2x2xi16>
    return %0 : tensor<2x2x2x2xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1], padding_dimensions = [0, 1, 2, 3], padding_values = [0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %tiled_op, %forall_op = transform.structured.tile_using_forall %padded tile_sizes [0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
