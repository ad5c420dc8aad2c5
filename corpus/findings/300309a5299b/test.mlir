// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-decompose-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: f32) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %arg1 : tensor<2xf32>, tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = linalg.index 0 : index
      %2 = arith.divf %out, %arg2 : f32
      linalg.yield %2 : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
