// regionfuzz: version=1 subject=mlir/transform-interpreter seed=211275789
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?x2x2x2xi8>, %arg1: tensor<1x?xi8>) {
    %cst = arith.constant dense<1> : tensor<2x2x2x2xi8>
    %0 = linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%cst, %arg1 : tensor<2x2x2x2xi8>, tensor<1x?xi8>) outs(%arg0 : tensor<?x2x2x2xi8>) -> tensor<?x2x2x2xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_min_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
