// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f4(%arg0: tensor<2xi16>, %arg1: vector<2xi16>) -> tensor<2xi16> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_write %arg1, %arg0[%c1] : vector<2xi16>, tensor<2xi16> } : vector<2xi1> -> tensor<2xi16>
    return %1 : tensor<2xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
      transform.yield 
    }
  }
}
