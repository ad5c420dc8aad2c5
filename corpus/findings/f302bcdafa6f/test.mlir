// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, 2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<3x2x3xi8>, %arg2: tensor<3x2x2xi8>, %arg3: i8) -> tensor<3x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<3x2x3xi8>, tensor<1xi8>) outs(%arg2 : tensor<3x2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<3x2x2xi8>
    return %0 : tensor<3x2x2xi8>
  }
}
