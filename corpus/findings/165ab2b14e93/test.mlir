// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: f64, %arg1: memref<?x?x2xf64, strided<[28, 7, 1], offset: 7>>, %arg2: vector<1x2x3xi1>) -> vector<1x3x2xf64> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = vector.transfer_read %arg1[%c0, %c0, %c3], %arg0, %arg2 {in_bounds = [true, false, false], permutation_map = #map} : memref<?x?x2xf64, strided<[28, 7, 1], offset: 7>>, vector<1x3x2xf64>
    return %0 : vector<1x3x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
      } : !transform.any_op
      transform.yield 
    }
  }
}
