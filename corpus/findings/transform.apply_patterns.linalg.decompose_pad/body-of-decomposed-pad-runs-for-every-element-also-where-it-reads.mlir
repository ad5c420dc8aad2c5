// regionfuzz-fault: version=1
// fault: The body of a decomposed pad runs for every element, also where it reads out of bounds.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=16516231
// id: "96ae3bb91dfb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pad: mlir::linalg::DecomposePadOpPattern"
// function: "mlir::linalg::DecomposePadOpPattern::createFillOrGenerateOp"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%extracted = tensor.extract %arg0[%arg2] : tensor<2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted = tensor.extract %arg0[%arg2] : tensor<2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposePadOpPattern"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["tensor.extract","tensor.pad"]
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: index {regionfuzz.value = 2 : index}) -> tensor<?xf64> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%arg1] high[%c0] {
    ^bb0(%arg2: index):
      %extracted = tensor.extract %arg0[%arg2] : tensor<2xf64>
      tensor.yield %extracted : f64
    } : tensor<2xf64> to tensor<?xf64>
    return %padded : tensor<?xf64>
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
