// regionfuzz-fault: version=1
// fault: A pack that moves above a `collapse_shape` keeps static sizes that the new collapse cannot have.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2569260648
// id: "17c8b87d48ad"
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
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["linalg.pack","tensor.collapse_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<?x2xi8>) -> tensor<2x2xi8> {
    %c1_i8 = arith.constant 1 : i8
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x2xi8> into tensor<?xi8>
    %pack = linalg.pack %collapsed padding_value(%c1_i8 : i8) inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?xi8> -> tensor<2x2xi8>
    return %pack : tensor<2x2xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1316326622
// id: "a1ec0afdeaea"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughReshapeOp"
// function: "BubbleUpPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughReshapeOp"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["linalg.pack","tensor.collapse_shape"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4xi16>, %arg1: tensor<?x2xi16>) -> tensor<?x2xi16> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x4xi16> into tensor<8xi16>
    %pack = linalg.pack %collapsed inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<8xi16> -> tensor<?x2xi16>
    return %pack : tensor<?x2xi16>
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
