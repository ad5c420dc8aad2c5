// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-decompose-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?xf64>, %arg3: tensor<?x?x?xf32>, %arg4: f64, %arg5: f32) -> tensor<?x?x?xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : tensor<?x?xf32>, tensor<?x?x?xf32>) outs(%arg1, %arg2 : tensor<?x?x?xf32>, tensor<?x?x?xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f64):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out_1, %arg4 : f64
      linalg.yield %arg5, %2 : f32, f64
    } -> (tensor<?x?x?xf32>, tensor<?x?x?xf64>)
    return %0#1 : tensor<?x?x?xf64>
  }
}
