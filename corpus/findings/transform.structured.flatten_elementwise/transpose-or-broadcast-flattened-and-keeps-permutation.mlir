// regionfuzz-fault: version=1
// fault: A transpose or broadcast is flattened, and keeps its permutation or dimensions.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3627280935
// id: "8279902c3281"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "input rank _ does not match init rank _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<2x2x2x2xi8>) -> tensor<2x2x2x2xi8> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2x2x2xi8>) outs(%arg1 : tensor<2x2x2x2xi8>) permutation = [3, 2, 0, 1]  {regionfuzz.target}
    return %transposed : tensor<2x2x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2763887516
// id: "ac08c486da9f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "size of permutation _ does not match the argument rank _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %cst = arith.constant dense<0> : tensor<1x1xi8>
    %transposed = linalg.transpose ins(%cst : tensor<1x1xi8>) outs(%arg0 : tensor<1x1xi8>) permutation = [0, 1]  {regionfuzz.target}
    return %transposed : tensor<1x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1694309823
// id: "9e1a7e204f1b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "input rank plus added dimensions does not match init rank. input rank: _, dimensions size: _, init rank: _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xbf16>, %arg1: tensor<2x2x2xbf16>) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xbf16>) outs(%arg1 : tensor<2x2x2xbf16>) dimensions = [0, 2]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=194193828
// id: "9df3638b7a2d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "reassociation index _ is out of bounds"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2x2x2xi32>, %arg1: memref<2x2x1x1x2xi32>) {
    linalg.broadcast ins(%arg0 : memref<2x2x2xi32>) outs(%arg1 : memref<2x2x1x1x2xi32>) dimensions = [2, 3]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
