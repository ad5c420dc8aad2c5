// regionfuzz-fault: version=1
// fault: A depthwise convolution with a batch becomes a `batch_matvec` whose shapes do not agree.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=486356776
// id: "d332b100f42c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.convert_conv2d_to_img2col"
// function: "mlir::linalg::rewriteInIm2Col"
// source: "ConvertConv2DToImg2Col.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.convert_conv2d_to_img2col"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<2x2x1x2xi32>, %arg3: i32) -> tensor<2x2x1x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<2x2x1x2xi32>) -> tensor<2x2x1x2xi32>
    return %0 : tensor<2x2x1x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
