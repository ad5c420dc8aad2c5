// regionfuzz-fault: version=1
// fault: An extraction from a load becomes a load above the definition of its position.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3781116051
// id: "086f3ed7df8e"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.sink_mem_ops: ExtractOpFromLoad"
// function: "ExtractOpFromLoad::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtractOpFromLoad"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["vector.extract"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f5(%arg0: memref<1x2x2xi8>, %arg1: index) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.load %arg0[%c0, %c1, %c0] : memref<1x2x2xi8>, vector<4x2xi8>
    %1 = arith.remui %arg1, %c2 : index
    %2 = vector.extract %0[3, %1] : i8 from vector<4x2xi8>
    return %2 : i8
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_mem_ops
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
