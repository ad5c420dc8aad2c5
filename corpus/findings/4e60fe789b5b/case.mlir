// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=4292492561
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<1x1x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x2x2xi32>}, %arg2: tensor<1x1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1x1xi32>}, %arg3: tensor<1x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x1xi32>}, %arg4: i32 {regionfuzz.value = 0 : i32}) -> tensor<1x1x1x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x1x1xi32>) outs(%arg3 : tensor<1x1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<1x1x1xi32>
    %pack = linalg.pack %0 padding_value(%arg0 : i32) inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg1 : tensor<1x1x1xi32> -> tensor<1x1x1x2x2xi32>
    return %pack : tensor<1x1x1x2x2xi32>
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
