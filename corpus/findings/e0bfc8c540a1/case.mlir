// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=964327552
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?x1x?xi32>, %arg1: index) -> tensor<?xi32> {
    %idx2 = index.constant 2
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<?x1x?xi32> into tensor<?x?xi32>
    %collapsed_0 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
    %extracted_slice = tensor.extract_slice %collapsed_0[%arg1] [%idx2] [1] : tensor<?xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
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
