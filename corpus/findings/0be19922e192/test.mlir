// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-block-pack-matmul{block-factors=2,2,2})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x?xi32>, %arg2: tensor<?xi32>) -> tensor<2x?xi32> {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg2 : tensor<2x2xi32>, tensor<?xi32>) outs(%arg1 : tensor<2x?xi32>) -> tensor<2x?xi32>
    return %0 : tensor<2x?xi32>
  }
}
