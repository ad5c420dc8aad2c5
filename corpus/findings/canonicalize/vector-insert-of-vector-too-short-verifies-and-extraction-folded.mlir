// regionfuzz-fault: version=1
// fault: A `vector.insert` of a vector that is too short verifies, and an extraction is folded through it out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4093924896
// id: "0794529d9042"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "fold of 'vector.extract'"
// function: "mlir::vector::ExtractOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract'"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension or poison _"
// signature.context: ["vector.extract","vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: vector<1xf64>) -> f64 {
    %0 = vector.insert %arg1, %arg0 [0] : vector<1xf64> into vector<2x2xf64>
    %1 = vector.extract %0[0, 1] : f64 from vector<2x2xf64>
    return %1 : f64
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_ops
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
