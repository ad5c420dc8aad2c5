// regionfuzz-fault: version=1
// fault: Expanding the result of a depthwise convolution with dynamic sizes crashes.

// -----
// regionfuzz: version=1 subject=mlir/simplify-depthwise-conv seed=421815826
// id: "913f67b4bcd3"
// kind: "crash"
// property: "survives"
// subject: "mlir/simplify-depthwise-conv"
// pass: "simplify-depthwise-conv"
// pipeline: "builtin.module(simplify-depthwise-conv)"
// blame: "SimplifyDepthwiseConvQOp"
// function: "mlir::inferExpandShapeOutputShape"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyDepthwiseConvQOp: mlir::inferExpandShapeOutputShape"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tensor::ExpandShapeOp::inferOutputShape"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: tensor<2x?x2x2x?xi32>, %arg3: tensor<?x?x?x2xi8>) -> tensor<2x?x2x2x?xi32> {
    %cst = arith.constant dense<0> : tensor<2x2x2x1xi8>
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg3, %cst, %arg0, %arg0 : tensor<?x?x?x2xi8>, tensor<2x2x2x1xi8>, i32, i32) outs(%arg2 : tensor<2x?x2x2x?xi32>) -> tensor<2x?x2x2x?xi32>
    return %0 : tensor<2x?x2x2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/simplify-depthwise-conv seed=2114260291
// id: "bbf295565190"
// kind: "crash"
// property: "survives"
// subject: "mlir/simplify-depthwise-conv"
// pass: "simplify-depthwise-conv"
// pipeline: "builtin.module(simplify-depthwise-conv)"
// blame: "SimplifyDepthwiseConvQOp"
// function: "SimplifyDepthwiseConvQOp"
// source: "SimplifyDepthwiseConv.cpp (MLIRLinalgTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyDepthwiseConvQOp"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x?x1x?xi32>, %arg1: i32, %arg2: i32, %arg3: tensor<?x1x1x1xi8>, %arg4: tensor<1x2x?x?xi8>) -> tensor<1x2x?x1x?xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg4, %arg3, %arg2, %arg2 : tensor<1x2x?x?xi8>, tensor<?x1x1x1xi8>, i32, i32) outs(%arg0 : tensor<1x2x?x1x?xi32>) -> tensor<1x2x?x1x?xi32>
    return %0 : tensor<1x2x?x1x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(simplify-depthwise-conv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
