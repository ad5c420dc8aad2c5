// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2172158754
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<1xi32>, %arg1: i32) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    %1 = vector.transfer_read %arg0[%c0], %arg1, %0 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
    return %1 : vector<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rank_reducing_subview_patterns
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
