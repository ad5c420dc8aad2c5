// RUN: mlir-opt '--pass-pipeline=builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x9xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %idx18 = index.constant 18
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x9xf32> into tensor<18xf32>
    %extracted_slice = tensor.extract_slice %collapsed[%c0] [%idx18] [1] : tensor<18xf32> to tensor<?xf32>
    return %extracted_slice : tensor<?xf32>
  }
}
