// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (3, d0)>
module {
  func.func @f0(%arg0: tensor<16x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<4x16xi8>, %arg3: i8, %arg4: tensor<2x16xi8>, %arg5: tensor<2x16xi8>, %arg6: tensor<2x4x4xi8>) -> tensor<2x16xi8> {
    %unpack = linalg.unpack %arg6 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [4] into %arg5 : tensor<2x4x4xi8> -> tensor<2x16xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<2x16xi8>) outs(%arg0 : tensor<16x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<16x2xi8>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %arg1, %arg2 : tensor<16x2xi8>, tensor<2xi8>, tensor<4x16xi8>) outs(%arg4 : tensor<2x16xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x16xi8>
    return %1 : tensor<2x16xi8>
  }
}
