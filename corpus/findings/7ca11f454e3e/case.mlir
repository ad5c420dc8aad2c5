// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2245445190
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<?x6xi32> {regionfuzz.value = dense<0> : tensor<2x6xi32>}, %arg1: index {regionfuzz.value = 9 : index}) -> tensor<?xi32> {
    %0 = tensor.empty(%arg1) : tensor<?xi32>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [6] into %0 : tensor<?x6xi32> -> tensor<?xi32>
    return %unpack : tensor<?xi32>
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
