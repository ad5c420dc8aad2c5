// regionfuzz: version=1 subject=mlir/transform-interpreter seed=121326615
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x1x?x2xi32>, %arg2: tensor<1x2x?x2xi32>, %arg3: tensor<2x2x?x2xi32>) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<2> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg3, %arg2 : tensor<2x2x?x2xi32>, tensor<1x2x?x2xi32>) outs(%arg1 : tensor<2x1x?x2xi32>) -> tensor<2x1x?x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose %0 : (!transform.any_op) -> !transform.any_op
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
