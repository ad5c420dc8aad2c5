// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<2x2xi8>, %arg4: tensor<1x2x2xi8>, %arg5: i8) -> tensor<1x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x2xi8>, tensor<2xi8>, tensor<2x2xi8>) outs(%arg3 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x2xi8>
    %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg4 : tensor<2x2xi8> -> tensor<1x2x2xi8>
    return %pack : tensor<1x2x2xi8>
  }
}
