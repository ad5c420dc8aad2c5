// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=4146153502
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<8xi32>, %arg1: tensor<8x8x8xi32>, %arg2: tensor<2x1x8x4x1xi32>, %arg3: i32, %arg4: tensor<8x1x8xi32>) -> tensor<2x1x8x4x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : tensor<8xi32>, tensor<8x8x8xi32>) outs(%arg4 : tensor<8x1x8xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<8x1x8xi32>
    %pack = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [4, 1] into %arg2 : tensor<8x1x8xi32> -> tensor<2x1x8x4x1xi32>
    return %pack : tensor<2x1x8x4x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
