// regionfuzz-fault: version=1
// fault: The rewrite of a slice of a `collapse_shape` puts ops above their operands.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=964327552
// id: "e0bfc8c540a1"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// source: "TosaToSCF.cpp (MLIRTosaToSCF)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1x?xi32>, %arg1: index) -> tensor<?xi32> {
    %idx2 = index.constant 2
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<?x1x?xi32> into tensor<?x?xi32>
    %collapsed_0 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
    %extracted_slice = tensor.extract_slice %collapsed_0[%arg1] [%idx2] [1] : tensor<?xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=1062787343
// id: "286fd6365aae"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// function: "mlir::tensor::simplifyCollapseShapeWithRankReducingExtractSlice"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice","tensor.pad"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<1x2xi8>) -> (tensor<1xi8>, tensor<3xi8>) {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x2xi8> into tensor<2xi8>
    %padded = tensor.pad %collapsed low[0] high[1] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i8
    } : tensor<2xi8> to tensor<3xi8>
    %extracted_slice = tensor.extract_slice %collapsed[0] [1] [2] : tensor<2xi8> to tensor<1xi8>
    return %extracted_slice, %padded : tensor<1xi8>, tensor<3xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
