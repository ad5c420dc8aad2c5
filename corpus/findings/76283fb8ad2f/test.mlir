// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d3, d1, d0)>
module {
  func.func @f1(%arg0: vector<2x2x2xi32>, %arg1: vector<2x2x2xi1>, %arg2: tensor<?x2x?x2xi32>) -> tensor<?x2x?x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg2[%c0, %c0, %c0, %c0], %arg1 {in_bounds = [true, false, false], permutation_map = #map} : vector<2x2x2xi32>, tensor<?x2x?x2xi32>
    return %0 : tensor<?x2x?x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_permutation_patterns
      } : !transform.any_op
      transform.yield 
    }
  }
}
