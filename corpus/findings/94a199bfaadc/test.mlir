// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-decompose-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i32, %arg4: tensor<2xi32>) -> tensor<2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg4, %arg0 : tensor<2xi32>, tensor<4xi32>) outs(%arg1, %arg2 : tensor<2xi32>, tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      %1 = linalg.index 0 : index
      %2 = arith.muli %out_1, %arg3 : i32
      linalg.yield %out, %2 : i32, i32
    } -> (tensor<2xi32>, tensor<2xi32>)
    return %0#0 : tensor<2xi32>
  }
}
