// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=2380881154
// RUN: mlir-opt --run-reproducer %s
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
