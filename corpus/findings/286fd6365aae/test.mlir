// RUN: mlir-opt '--pass-pipeline=builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})' %s \
// RUN: | mlir-opt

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
