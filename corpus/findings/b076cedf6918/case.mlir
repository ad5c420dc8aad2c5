// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3356075742
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x12xi32>}, %arg2: tensor<2x?x?xi32> {regionfuzz.value = dense<0> : tensor<2x12x1xi32>}) -> tensor<2x?x?xi32> {
    %pack = linalg.pack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [%arg0] into %arg2 : tensor<?x?xi32> -> tensor<2x?x?xi32>
    return %pack : tensor<2x?x?xi32>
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
