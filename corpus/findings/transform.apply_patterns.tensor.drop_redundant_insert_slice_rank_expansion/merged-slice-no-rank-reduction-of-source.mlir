// regionfuzz-fault: version=1
// fault: The merged slice is no rank reduction of its source.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=26911876
// id: "fed9c5c96094"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion: DropRedundantRankExpansionOnInsertSliceOfExtractSlice"
// function: "DropRedundantRankExpansionOnInsertSliceOfExtractSlice::matchAndRewrite"
// source: "MergeConsecutiveInsertExtractSlicePatterns.cpp (MLIRTensorTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropRedundantRankExpansionOnInsertSliceOfExtractSlice"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tensor.empty","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<?x2xi32>) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<2xi32> to tensor<2xi32>
    %dim = tensor.dim %arg1, %c1 : tensor<?x2xi32>
    %0 = tensor.empty(%dim) : tensor<?xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %0[%c0] [2] [1] : tensor<2xi32> into tensor<?xi32>
    return %inserted_slice : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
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
