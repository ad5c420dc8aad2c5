// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1232899671
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1x1xi64>, %arg1: tensor<2x1x1x1x1xi64>, %arg2: i64) -> tensor<2x1x1x1x1xi64> {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[1, 2, 3]> : tensor<3xi64>, regionfuzz.target, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg1, %arg0 : tensor<2x1x1x1x1xi64>, tensor<1x1x1xi64>) outs(%arg1 : tensor<2x1x1x1x1xi64>) -> tensor<2x1x1x1x1xi64>
    return %0 : tensor<2x1x1x1x1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ndhwc_max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1, 1] {copy_back_op = "linalg.copy", padding_dimensions = [0, 2, 3, 4], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
