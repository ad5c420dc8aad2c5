// regionfuzz-fault: version=1
// fault: A convolution is taken down a rank by a slice that drops another unit dimension.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=121326615
// id: "ab1747f0ca89"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.decompose"
// function: "mlir::transform::DecomposeOp::applyToOne"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.decompose"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1x?x2xi32>, %arg1: tensor<1x2x?x2xi32>, %arg2: tensor<2x2x?x2xi32>, %arg3: i32) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<2> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg2, %arg1 : tensor<2x2x?x2xi32>, tensor<1x2x?x2xi32>) outs(%arg0 : tensor<2x1x?x2xi32>) -> tensor<2x1x?x2xi32>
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
