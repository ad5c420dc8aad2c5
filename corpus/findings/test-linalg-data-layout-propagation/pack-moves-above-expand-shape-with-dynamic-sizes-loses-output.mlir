// regionfuzz-fault: version=1
// fault: A pack that moves above an `expand_shape` with dynamic sizes loses its output shape.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3305606639
// id: "6dd08ec0b831"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughReshapeOp"
// function: "BubbleUpPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughReshapeOp"
// signature.symptom: "expected number of static shape dims to be equal to the output rank _ but found _ inputs instead"
// signature.context: ["linalg.pack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?x?x2x1xi32>, %arg1: tensor<2x?xi32>) -> tensor<2x?x?x2x1xi32> {
    %c2 = arith.constant 2 : index
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [2, 1, %c2] : tensor<2x?xi32> into tensor<2x1x?xi32>
    %pack = linalg.pack %expanded inner_dims_pos = [2, 1] inner_tiles = [2, 1] into %arg0 : tensor<2x1x?xi32> -> tensor<2x?x?x2x1xi32>
    return %pack : tensor<2x?x?x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
