// regionfuzz: version=1 subject=mlir/transform-interpreter seed=56269641
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<?x2x1xi8>, %arg2: tensor<1x?x2xi8>) -> tensor<?x2x1xi8> {
    %0 = linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<2> : tensor<1xi64>} ins(%arg2, %arg0 : tensor<1x?x2xi8>, tensor<1xi8>) outs(%arg1 : tensor<?x2x1xi8>) -> tensor<?x2x1xi8>
    return %0 : tensor<?x2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ncw_max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
