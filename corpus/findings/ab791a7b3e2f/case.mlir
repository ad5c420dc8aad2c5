// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2786672322
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x2x2x2x2xi8>, %arg1: i32, %arg2: tensor<?x?x?x?x?xi32>, %arg3: i32, %arg4: tensor<?x?x?x?x?xi8>) -> tensor<?x?x?x?x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cast = tensor.cast %arg0 : tensor<1x2x2x2x2xi8> to tensor<?x2x?x?x?xi8>
    %0 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 2, 3]> : tensor<3xi64>, regionfuzz.target, strides = dense<1> : tensor<3xi64>} ins(%cast, %arg4, %c1_i32, %arg1 : tensor<?x2x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg2 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    return %0 : tensor<?x?x?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d_ndhwc_dhwcf_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 0, 2, 1, 3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
