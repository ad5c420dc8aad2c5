// regionfuzz-fault: version=1
// fault: The decomposition of a softmax whose input and output differ in static sizes does not verify.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3680441941
// id: "93eee6e2516c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.decompose_interface"
// function: "mlir::transform::DecomposeInterfaceOp::applyToOne"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.decompose_interface"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["linalg.softmax"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2xf64>, %arg1: tensor<1x?x2xf64>) -> tensor<1x1x2xf64> {
    %0 = linalg.softmax {regionfuzz.target} dimension(0) ins(%arg1 : tensor<1x?x2xf64>) outs(%arg0 : tensor<1x1x2xf64>) -> tensor<1x1x2xf64>
    return %0 : tensor<1x1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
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
