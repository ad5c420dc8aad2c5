// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x1x1xi32>, %arg1: vector<2x1x1xi32>, %arg2: vector<2x1x1xi1>, %arg3: index) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3, %c0, %c0] {in_bounds = [false, false, true]} : vector<2x1x1xi32>, memref<2x1x1xi32> } : vector<2x1x1xi1>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
      } : !transform.any_op
      transform.yield 
    }
  }
}
