// regionfuzz-fault: version=1
// fault: A `linalg.dot` becomes a named contraction with a 0-D vector for its accumulator.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2863291935
// id: "61e9cc38ecfa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "mlir::vector::createReadOrMaskedRead"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "invalid accumulator/result vector shape"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i8>, %arg1: memref<2xi8>) {
    linalg.dot {regionfuzz.target} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg0 : memref<i8>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.dot"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2] {create_named_contraction} : !transform.any_op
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
