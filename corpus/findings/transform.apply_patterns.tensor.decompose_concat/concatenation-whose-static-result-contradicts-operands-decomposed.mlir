// regionfuzz-fault: version=1
// fault: A concatenation whose static result contradicts its operands is decomposed into a cast that does not verify.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3677667390
// id: "b85d1d52aee3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.decompose_concat: DecomposeTensorConcatOp"
// function: "DecomposeTensorConcatOp::matchAndRewrite"
// source: "ConcatOpPatterns.cpp (MLIRTensorTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeTensorConcatOp"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["tensor.cast","tensor.concat"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>, %arg1: tensor<2x2x2xi16>) -> tensor<2x2x?xi16> {
    %cast = tensor.cast %arg1 : tensor<2x2x2xi16> to tensor<?x?x?xi16>
    %concat = tensor.concat dim(1) %cast, %arg0 : (tensor<?x?x?xi16>, tensor<2x2x2xi16>) -> tensor<2x2x?xi16>
    return %concat : tensor<2x2x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.decompose_concat
      } : !transform.any_op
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
