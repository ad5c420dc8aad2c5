// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2193038128
// RUN: mlir-opt --run-reproducer %s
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
