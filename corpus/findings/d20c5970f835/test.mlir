// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: vector<2x4x4xf32>, %arg1: vector<2x2x4xf32>, %arg2: vector<2x2x4xf32>, %arg3: vector<2x2xi8>, %arg4: vector<2x2x4x4xi1>) -> (vector<4x2x2xi8>, vector<2x2x4xf32>) {
    %0 = vector.mask %arg4 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg2 : vector<2x2x4xf32>, vector<2x4x4xf32> into vector<2x2x4xf32> } : vector<2x2x4x4xi1> -> vector<2x2x4xf32>
    %1 = vector.broadcast %arg3 : vector<2x2xi8> to vector<4x2x2xi8>
    return %1, %0 : vector<4x2x2xi8>, vector<2x2x4xf32>
  }
}
