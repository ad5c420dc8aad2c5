// RUN: mlir-opt '--pass-pipeline=builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<?xi32> {
    %c4 = arith.constant 4 : index
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
    %extracted_slice = tensor.extract_slice %collapsed[0] [%c4] [1] : tensor<4xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
  }
}
