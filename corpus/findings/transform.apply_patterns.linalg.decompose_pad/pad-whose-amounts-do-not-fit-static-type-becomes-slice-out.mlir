// regionfuzz-fault: version=1
// fault: A pad whose amounts do not fit its static type becomes a slice out of bounds.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2505007630
// id: "1f8aacb043a6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pad: mlir::linalg::DecomposePadOpPattern"
// function: "mlir::linalg::DecomposePadOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposePadOpPattern"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<7xf64>, %arg1: f64) -> tensor<8xf64> {
    %c4 = arith.constant 4 : index
    %padded = tensor.pad %arg0 nofold low[%c4] high[1] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f64
    } : tensor<7xf64> to tensor<8xf64>
    return %padded : tensor<8xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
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
