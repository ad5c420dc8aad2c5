// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=416701836
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<8x2xi16> {regionfuzz.value = dense<0> : tensor<8x2xi16>}, %arg1: tensor<2x?x4xi16> {regionfuzz.value = dense<0> : tensor<2x2x4xi16>}) -> tensor<8x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<2x?x4xi16> -> tensor<8x2xi16>
    %extracted_slice = tensor.extract_slice %unpack[0, 0] [8, 1] [1, 1] : tensor<8x2xi16> to tensor<8x1xi16>
    return %extracted_slice : tensor<8x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
