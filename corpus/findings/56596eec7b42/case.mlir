// regionfuzz: version=1 subject=mlir/transform-interpreter seed=972531950
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f5(%arg0: tensor<2x2xi16>, %arg1: tensor<?xi16>, %arg2: tensor<?xi16>) {
    %0 = linalg.vecmat {regionfuzz.target} ins(%arg2, %arg0 : tensor<?xi16>, tensor<2x2xi16>) outs(%arg1 : tensor<?xi16>) -> tensor<?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.vecmat"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
