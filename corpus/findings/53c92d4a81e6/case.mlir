// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1147507188
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module {
  func.func @f1(%arg0: memref<2x2x2xi32>, %arg1: vector<1x2x2xi32>, %arg2: vector<2x2x1xi1>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0], %arg2 {in_bounds = [true, false, false], permutation_map = #map} : vector<1x2x2xi32>, memref<2x2x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf max_transfer_rank = 2
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
