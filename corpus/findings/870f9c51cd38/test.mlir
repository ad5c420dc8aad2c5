// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (-d0 + 5, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<4xi32>, %arg4: i32, %arg5: tensor<2x2xi32>, %arg6: i32) -> tensor<2x2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<6xi32>, tensor<6x4xi32>) outs(%arg2, %arg3 : tensor<4xi32>, tensor<4xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg6, %arg4 : i32, i32
    } -> (tensor<4xi32>, tensor<4xi32>)
    %pack = linalg.pack %0#1 inner_dims_pos = [0] inner_tiles = [2] into %arg5 {target} : tensor<4xi32> -> tensor<2x2xi32>
    return %pack : tensor<2x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
