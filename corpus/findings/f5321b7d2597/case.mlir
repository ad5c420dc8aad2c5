// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3824947165
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x1x2x?xi32>, %arg1: tensor<?x?x1x?x?xi8>, %arg2: tensor<?x2x?x2x2xi8>, %arg3: i32) -> tensor<2x2x1x2x?xi32> {
    %0 = linalg.conv_2d_nhwgc_gfhwc {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : tensor<?x2x?x2x2xi8>, tensor<?x?x1x?x?xi8>) outs(%arg0 : tensor<2x2x1x2x?xi32>) -> tensor<2x2x1x2x?xi32>
    return %0 : tensor<2x2x1x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwgc_gfhwc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
