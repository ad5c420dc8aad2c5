// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3806043705
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2x1xi8>, %arg1: vector<2x2x2xi8>, %arg2: index, %arg3: index, %arg4: vector<2x2x2xi1>) -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.mask %arg4 { vector.transfer_write %arg1, %arg0[%arg2, %c1, %c0] {in_bounds = [true, true, false]} : vector<2x2x2xi8>, memref<2x2x1xi8> } : vector<2x2x2xi1>
    %0:2 = affine.delinearize_index %arg3 into (%c0) : index, index
    return %0#1 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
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
