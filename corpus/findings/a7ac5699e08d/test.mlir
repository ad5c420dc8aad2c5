// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<4x4xi16>, %arg1: tensor<2x2xi16>, %arg2: i16, %arg3: tensor<4x4xi16>) -> tensor<4x4xi16> {
    %cst = arith.constant dense<0> : tensor<4xi16>
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %cst : tensor<2x2xi16> -> tensor<4xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%unpack, %arg0 : tensor<4xi16>, tensor<4x4xi16>) outs(%arg3 : tensor<4x4xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg2 : i16
    } -> tensor<4x4xi16>
    return %0 : tensor<4x4xi16>
  }
}
