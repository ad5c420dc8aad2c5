// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-specialize-generic-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d3, d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x?xi8>, %arg1: tensor<2x2x?x2xi8>) -> tensor<2x2x?x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2x?xi8>) outs(%arg1 : tensor<2x2x?x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<2x2x?x2xi8>
    return %0 : tensor<2x2x?x2xi8>
  }
}
