// regionfuzz-fault: version=1
// fault: A `linalg.map` whose body uses its output is taken not to read it.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2869015356
// id: "c5bf600e0253"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no leak"
// firstDifference.after: "`%alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2x2x2xi8>`"
// firstDifference.actual: "a buffer that is never freed"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}) -> tensor<2x2x2x2xi8> {
    %mapped = linalg.map ins(%arg1 : tensor<2x2x2x2xi8>) outs(%arg0 : tensor<2x2x2x2xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %init : i8
      }
    return %mapped : tensor<2x2x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
