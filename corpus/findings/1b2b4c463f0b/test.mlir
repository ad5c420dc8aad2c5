// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: tensor<4x4x2xi32>, %arg1: tensor<4x2xi32>, %arg2: i32, %arg3: tensor<4x2x2xi32>) -> tensor<4x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<4x2x2xi32>) -> tensor<4x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<4x4x2xi32>, tensor<4x2xi32>) outs(%0 : tensor<4x2x2xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<4x2x2xi32>
    return %1 : tensor<4x2x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %transformed {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
