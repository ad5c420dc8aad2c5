// regionfuzz-fault: version=1
// fault: A `nofold` flag on a scalar operand has that scalar padded as a tensor, which crashes or hangs.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "60d73803bdb9"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad: mlir::transform::applyTransformNamedSequence"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill {regionfuzz.target} ins(%c0_i32 : i32) outs(%arg0 : tensor<?x2xi32>) -> tensor<?x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {copy_back_op = "linalg.copy", nofold_flags = [1, 1], padding_dimensions = [1, 2], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1672945851
// id: "1c3b04bc7795"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad: mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x?x?xi32>) {
    %0 = linalg.fill {regionfuzz.target} ins(%arg0 : i32) outs(%arg1 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1], padding_dimensions = [1], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=113300728
// id: "61382b2b8efe"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad: mlir::transform::applyTransformNamedSequence"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) -> tensor<2x2x2x2xi16> {
    %cst = arith.constant dense<0> : tensor<2x2x2x2xi16>
    %0 = linalg.fill {regionfuzz.target} ins(%arg0 : i16) outs(%cst : tensor<2x2x2x2xi16>) -> tensor<2x2x2x2xi16>
    return %0 : tensor<2x2x2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1], padding_dimensions = [0, 1, 2, 3], padding_values = [0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
