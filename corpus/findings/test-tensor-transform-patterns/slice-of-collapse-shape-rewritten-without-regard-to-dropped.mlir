// regionfuzz-fault: version=1
// fault: A slice of a `collapse_shape` is rewritten without regard to dropped dimensions or dynamic sizes.

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2380881154
// id: "30d0010f1ba4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// signature.symptom: "expected _ offset values, got _"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi16>) -> tensor<i16> {
    %c0 = arith.constant 0 : index
    %collapsed = tensor.collapse_shape %arg0 [[0]] : tensor<2xi16> into tensor<2xi16>
    %extracted_slice = tensor.extract_slice %collapsed[%c0] [1] [1] : tensor<2xi16> to tensor<i16>
    return %extracted_slice : tensor<i16>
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
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2334096421
// id: "bb54892d78a5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfFor"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<?xi32> {
    %c4 = arith.constant 4 : index
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
    %extracted_slice = tensor.extract_slice %collapsed[0] [%c4] [1] : tensor<4xi32> to tensor<?xi32>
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
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2193038128
// id: "6f5f5fe3b0de"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// signature.symptom: "expected _ offset values, got _"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi8>) -> tensor<i8> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
    %extracted_slice = tensor.extract_slice %collapsed[3] [1] [1] : tensor<4xi8> to tensor<i8>
    return %extracted_slice : tensor<i8>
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

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=290187798
// id: "f23457d48eed"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x9xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %idx18 = index.constant 18
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x9xf32> into tensor<18xf32>
    %extracted_slice = tensor.extract_slice %collapsed[%c0] [%idx18] [1] : tensor<18xf32> to tensor<?xf32>
    return %extracted_slice : tensor<?xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2178077807
// id: "369c70747d22"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 4
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi8>) -> tensor<0xi8> {
    %collapsed = tensor.collapse_shape %arg0 [[0]] : tensor<?xi8> into tensor<?xi8>
    %extracted_slice = tensor.extract_slice %collapsed[8] [0] [1] : tensor<?xi8> to tensor<0xi8>
    return %extracted_slice : tensor<0xi8>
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
