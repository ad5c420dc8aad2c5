// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1272341219
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>, %arg1: tensor<2x?x?xi16>, %arg2: i16) -> tensor<2x?x?xi16> {
    %cst = arith.constant dense<0> : tensor<1x2x2xi16>
    %cast = tensor.cast %cst : tensor<1x2x2xi16> to tensor<?x?x?xi16>
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg0, %cast : tensor<2x2x2xi16>, tensor<?x?x?xi16>) outs(%arg1 : tensor<2x?x?xi16>) -> tensor<2x?x?xi16>
    return %0 : tensor<2x?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_nwc_wcf"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
