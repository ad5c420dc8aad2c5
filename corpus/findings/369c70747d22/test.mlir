// RUN: mlir-opt '--pass-pipeline=builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?xi8>) -> tensor<0xi8> {
    %collapsed = tensor.collapse_shape %arg0 [[0]] : tensor<?xi8> into tensor<?xi8>
    %extracted_slice = tensor.extract_slice %collapsed[8] [0] [1] : tensor<?xi8> to tensor<0xi8>
    return %extracted_slice : tensor<0xi8>
  }
}
