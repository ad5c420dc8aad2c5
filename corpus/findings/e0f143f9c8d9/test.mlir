// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?xi16>, %arg1: index) -> tensor<?xi16> {
    %c-1 = arith.constant -1 : index
    %c1_i16 = arith.constant 1 : i16
    %padded = tensor.pad %arg0 low[%c-1] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i16 : i16
    } : tensor<?xi16> to tensor<?xi16>
    return %padded : tensor<?xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
      } : !transform.any_op
      transform.yield 
    }
  }
}
