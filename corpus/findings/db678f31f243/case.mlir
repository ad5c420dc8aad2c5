// regionfuzz: version=1 subject=mlir/bubble-down-memory-space-casts seed=2565146950
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 6 : i32}, %arg1: tensor<2x1x4x3xi32> {regionfuzz.value = dense<0> : tensor<2x1x4x3xi32>}) -> tensor<2x1x4x3xi32> {
    %cst = arith.constant dense<1> : tensor<4x2x2xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0, 0] [2, 1, 2] [3, 1, 1] : tensor<4x2x2xi32> to tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %cst[0, 0, 0] [2, 1, 2] [3, 1, 1] : tensor<2x2xi32> into tensor<4x2x2xi32>
    %collapsed = tensor.collapse_shape %inserted_slice [[0], [1, 2]] : tensor<4x2x2xi32> into tensor<4x4xi32>
    %expanded = tensor.expand_shape %collapsed [[0, 1], [2]] output_shape [2, 2, 4] : tensor<4x4xi32> into tensor<2x2x4xi32>
    %pack = linalg.pack %expanded padding_value(%arg0 : i32) inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<2x2x4xi32> -> tensor<2x1x4x3xi32>
    return %pack : tensor<2x1x4x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(bubble-down-memory-space-casts)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
