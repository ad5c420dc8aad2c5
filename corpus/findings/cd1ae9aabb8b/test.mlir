// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0 * 2 + d2, 2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<4x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<1x2xi32>, %arg3: i32) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<4x4xi32>, tensor<2xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
}
