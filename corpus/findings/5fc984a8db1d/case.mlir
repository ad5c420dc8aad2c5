// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3938662762
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<2x16xi16>}) -> tensor<?xi16> {
    %c16 = arith.constant 16 : index
    %c20 = arith.constant 20 : index
    %0 = tensor.empty(%c20) : tensor<?xi16>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [%c16] into %0 : tensor<?x?xi16> -> tensor<?xi16>
    return %unpack : tensor<?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
