// regionfuzz-fault: version=1
// fault: A negative size becomes a slice that the verifier finds out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=517091375
// id: "b19fe12d2620"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::tensor::buildIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRTensorTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["scf.for","tensor.empty"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %0 = tensor.empty(%c1, %c-1, %arg1, %c2) {regionfuzz.target} : tensor<?x?x?x?xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
