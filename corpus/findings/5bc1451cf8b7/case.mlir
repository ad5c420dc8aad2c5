// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1847854025
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<2x8xi32> {regionfuzz.value = dense<0> : tensor<2x8xi32>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: tensor<8x2xi32> {regionfuzz.value = dense<0> : tensor<8x2xi32>}, %arg3: tensor<4x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<4x1x2x2xi32>}) -> tensor<2x8xi32> {
    %unpack = linalg.unpack %arg3 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %arg2 : tensor<4x1x2x2xi32> -> tensor<8x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<8x2xi32>) outs(%arg0 : tensor<2x8xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x8xi32>
    return %0 : tensor<2x8xi32>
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
