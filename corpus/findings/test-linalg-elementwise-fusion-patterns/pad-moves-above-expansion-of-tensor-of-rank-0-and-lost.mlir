// regionfuzz-fault: version=1
// fault: A pad moves above the expansion of a tensor of rank 0, and is lost.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=566273657
// id: "8d28925282a4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-collapsing}))"
// blame: "FoldPadWithProducerReshapeOpByCollapsing"
// function: "FoldPadWithProducerReshapeOpByCollapsing::matchAndRewrite"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%padded_0 = tensor.pad %padded low[0] high[0] {...} : tensor<?xi32> to tensor<5xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i32> into tensor<5xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldPadWithProducerReshapeOpByCollapsing"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["tensor.expand_shape","tensor.pad"]
module {
  func.func @f0(%arg0: tensor<i32> {regionfuzz.value = dense<1> : tensor<i32>}, %arg1: i32 {regionfuzz.value = 0 : i32}, %arg2: index {regionfuzz.value = 2 : index}) -> tensor<5xi32> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
    %padded = tensor.pad %expanded low[%arg2] high[%arg2] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<1xi32> to tensor<?xi32>
    %padded_0 = tensor.pad %padded low[0] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<?xi32> to tensor<5xi32>
    return %padded_0 : tensor<5xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-collapsing}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
