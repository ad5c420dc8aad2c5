// regionfuzz-fault: version=1
// fault: A convolution with dynamic sizes is reshaped as if they were static.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3489215442
// id: "2a4f7ba2bf42"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.convert_conv2d_to_img2col"
// function: "mlir::linalg::rewriteInIm2Col"
// source: "ConvertConv2DToImg2Col.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.convert_conv2d_to_img2col"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1x2xi32>, %arg1: tensor<?x1x1x2xi32>, %arg2: i32) -> tensor<?x1x1x2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2x1x2xi32>
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %cst : tensor<2x2x1x2xi32>, tensor<2x2x1x2xi32>) outs(%arg1 : tensor<?x1x1x2xi32>) -> tensor<?x1x1x2xi32>
    return %0 : tensor<?x1x1x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3830040036
// id: "d2d74df77003"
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
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x5x3x1xi16>, %arg1: tensor<3x2x1x2xi16>, %arg2: tensor<1x3x2x?xi16>, %arg3: i16) -> tensor<1x3x2x?xi16> {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x5x3x1xi16>, tensor<3x2x1x2xi16>) outs(%arg2 : tensor<1x3x2x?xi16>) -> tensor<1x3x2x?xi16>
    return %0 : tensor<1x3x2x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2389595146
// id: "643f08415237"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.convert_conv2d_to_img2col"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.convert_conv2d_to_img2col"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x2xi32>, %arg1: tensor<2x2x2x2xi32>, %arg2: tensor<?x?x?x2xi32>, %arg3: i32) -> tensor<?x?x?x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<2x2x2x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<?x?x?x2xi32>) -> tensor<?x?x?x2xi32>
    return %0 : tensor<?x?x?x2xi32>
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
