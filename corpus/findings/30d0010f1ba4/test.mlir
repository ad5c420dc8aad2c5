// RUN: mlir-opt '--pass-pipeline=builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi16>) -> tensor<i16> {
    %c0 = arith.constant 0 : index
    %collapsed = tensor.collapse_shape %arg0 [[0]] : tensor<2xi16> into tensor<2xi16>
    %extracted_slice = tensor.extract_slice %collapsed[%c0] [1] [1] : tensor<2xi16> to tensor<i16>
    return %extracted_slice : tensor<i16>
  }
}
