// regionfuzz-fault: version=1
// fault: A reshape moves across a pad whose source is less static than its result.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fuse-elementwise-ops seed=185570514
// id: "19e4a3ec47bd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-fuse-elementwise-ops"
// pass: "linalg-fuse-elementwise-ops"
// pipeline: "builtin.module(linalg-fuse-elementwise-ops)"
// blame: "FoldReshapeWithProducerPadOpByExpansion"
// function: "FoldReshapeWithProducerPadOpByExpansion::matchAndRewrite"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldReshapeWithProducerPadOpByExpansion"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["tensor.expand_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<?xi8>) -> tensor<1x2xi8> {
    %padded = tensor.pad %arg1 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i8
    } : tensor<?xi8> to tensor<2xi8>
    %expanded = tensor.expand_shape %padded [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
    return %expanded : tensor<1x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-fuse-elementwise-ops seed=1375442291
// id: "a322123edd66"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-fuse-elementwise-ops"
// pass: "linalg-fuse-elementwise-ops"
// pipeline: "builtin.module(linalg-fuse-elementwise-ops)"
// blame: "FoldPadWithProducerReshapeOpByExpansion"
// function: "FoldPadWithProducerReshapeOpByExpansion::matchAndRewrite"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldPadWithProducerReshapeOpByExpansion"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["tensor.collapse_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x?xi16>) -> tensor<2xi16> {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<2x?xi16> into tensor<?xi16>
    %padded = tensor.pad %collapsed low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i16
    } : tensor<?xi16> to tensor<2xi16>
    return %padded : tensor<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
