// regionfuzz-fault: version=1
// fault: Fusing a slice with a concatenation reports success without a change, and does not converge.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1179981399
// id: "e87a7f169850"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "FuseExtractSliceWithConcat"
// function: "FuseExtractSliceWithConcat::matchAndRewrite"
// source: "SparseTensorRewriting.cpp (MLIRSparseTensorTransforms)"
// ops: 4
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FuseExtractSliceWithConcat"
// signature.symptom: "a pattern succeeds without a change"
// signature.context: ["tensor.concat","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<17xf32>) -> tensor<0xf32> {
    %concat = tensor.concat dim(0) %arg0 : (tensor<17xf32>) -> tensor<17xf32>
    %extracted_slice = tensor.extract_slice %concat[9] [0] [2] : tensor<17xf32> to tensor<0xf32>
    return %extracted_slice : tensor<0xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
