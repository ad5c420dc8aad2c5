// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2xi32>, %arg2: i32, %arg3: tensor<2x?x?xi32>) -> tensor<2x?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2xi32>, tensor<2xi32>) outs(%arg3 : tensor<2x?x?xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.maxsi %out, %arg2 : i32
      linalg.yield %1 : i32
    } -> tensor<2x?x?xi32>
    return %0 : tensor<2x?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
