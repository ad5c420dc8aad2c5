// regionfuzz-fault: version=1
// fault: A constant operand is padded to sizes of zero.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3466382324
// id: "b984133371ee"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "expected shape of input _ to match shape of output _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x3x2x3xi32>, %arg1: i32, %arg2: tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32> {
    %cst = arith.constant dense<0> : tensor<2x3x2x3xi32>
    %mapped = linalg.map ins(%cst, %arg0 : tensor<2x3x2x3xi32>, tensor<2x3x2x3xi32>) outs(%arg2 : tensor<2x3x2x3xi32>) {regionfuzz.target}
      (%in: i32, %in_0: i32, %init: i32) {
        linalg.yield %arg1 : i32
      }
    return %mapped : tensor<2x3x2x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 1, 2] {copy_back_op = "none", padding_dimensions = [0, 1, 3], padding_values = [0 : i32, 0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=301987387
// id: "0a71c67cdb92"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>) -> tensor<2x2x2x2xi16> {
    %cst = arith.constant dense<1> : tensor<2x2x2x2xi16>
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2x2x2xi16>) outs(%cst : tensor<2x2x2x2xi16>) dimensions = [1]  {regionfuzz.target}
    return %broadcasted : tensor<2x2x2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 1, 3, 1] {padding_dimensions = [0, 1, 2, 3], padding_values = [0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3773850843
// id: "ceba25e6e2ff"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x1xi64>, %arg1: i64) -> tensor<1xi64> {
    %cst = arith.constant dense<-4> : tensor<1xi64>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x1xi64>) outs(%cst : tensor<1xi64>) dimensions = [0]  {regionfuzz.target}
      (%in: i64, %init: i64) {
        linalg.yield %arg1 : i64
      }
    return %reduced : tensor<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "linalg.copy", nofold_flags = [1, 1], padding_dimensions = [1], padding_values = [0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
