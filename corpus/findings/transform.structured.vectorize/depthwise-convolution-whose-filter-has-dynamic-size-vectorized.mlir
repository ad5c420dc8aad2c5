// regionfuzz-fault: version=1
// fault: A depthwise convolution whose filter has a dynamic size is vectorized as if it were static.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2189933847
// id: "e80ab442b71b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "vectorizeConvolution"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "expected offsets dimension _ to be confined to [_)"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4x2xf32>, %arg1: tensor<2x2x2xf64>, %arg2: f64, %arg3: f64, %arg4: tensor<2x?xf32>) -> tensor<2x2x2xf64> {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg4 : tensor<2x4x2xf32>, tensor<2x?xf32>) outs(%arg1 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_1d_nwc_wc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 : !transform.any_op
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
