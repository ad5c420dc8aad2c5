// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1357946831
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x1x2x2xi16>, %arg1: tensor<?x?x?xi16>, %arg2: i16, %arg3: tensor<?x?x?xi16>) -> tensor<?x?x?x?xi16> {
    %cast = tensor.cast %arg0 : tensor<2x1x2x2xi16> to tensor<?x?x?x?xi16>
    %0 = linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg1, %arg3 : tensor<?x?x?xi16>, tensor<?x?x?xi16>) outs(%cast : tensor<?x?x?x?xi16>) -> tensor<?x?x?x?xi16>
    return %0 : tensor<?x?x?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_1d_nwc_wcm"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
