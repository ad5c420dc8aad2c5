// regionfuzz-fault: version=1
// fault: Two insertions merge into one that is statically out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3869141456
// id: "7c7d9b0af8a7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_tensor_subset_ops: InsertSliceOfInsertSliceFolder<mlir::tensor::InsertSliceOp>"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOfInsertSliceFolder"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x2xf64>, %arg2: tensor<2x2xf64>) -> tensor<2x2xf64> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg2[0, 0] [2, 2] [1, 1] : tensor<2x2xf64> into tensor<2x2xf64>
    %inserted_slice_0 = tensor.insert_slice %inserted_slice into %arg1[%c1, %c0] [2, 2] [1, 1] : tensor<2x2xf64> into tensor<2x2xf64>
    return %inserted_slice_0 : tensor<2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_tensor_subset_ops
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
