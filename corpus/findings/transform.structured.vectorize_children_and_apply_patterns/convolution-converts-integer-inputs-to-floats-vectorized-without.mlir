// regionfuzz-fault: version=1
// fault: A convolution that converts integer inputs to floats is vectorized without the conversion.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4270430975
// id: "79dfc1e4192e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "vectorizeConvolution"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "failed to verify that lhs operand and result have same element type"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: memref<1xi16>, %arg2: memref<2xf32>, %arg3: f32, %arg4: f32) {
    linalg.conv_1d ins(%arg0, %arg1 : memref<2xi16>, memref<1xi16>) outs(%arg2 : memref<2xf32>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3135954923
// id: "52ed2b84ed0d"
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
// signature.symptom: "failed to verify that lhs operand and result have same element type"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<1xf32>, %arg2: tensor<1xi8>, %arg3: f32, %arg4: f32) {
    %0 = linalg.conv_1d {regionfuzz.target} ins(%arg2, %arg0 : tensor<1xi8>, tensor<1xi8>) outs(%arg1 : tensor<1xf32>) -> tensor<1xf32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1, 1] : !transform.any_op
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
