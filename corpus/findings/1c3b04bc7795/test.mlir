// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s

module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x?x?xi32>) {
    %0 = linalg.fill {target} ins(%arg0 : i32) outs(%arg1 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1], padding_dimensions = [1], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
