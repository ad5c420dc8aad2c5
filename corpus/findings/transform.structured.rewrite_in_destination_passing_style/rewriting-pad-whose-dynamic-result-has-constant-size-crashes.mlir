// regionfuzz-fault: version=1
// fault: Rewriting a pad whose dynamic result has a constant size crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4077982239
// id: "2b0b057b1ee6"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style: mlir::linalg::rewriteInDestinationPassingStyle"
// function: "mlir::linalg::rewriteInDestinationPassingStyle"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.code: "mlir::linalg::rewriteInDestinationPassingStyle"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>) {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg0 low[%c1] high[1] {
    ^bb0(%arg1: index):
      tensor.yield %c1_i32 : i32
    } {regionfuzz.target} : tensor<2xi32> to tensor<?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
