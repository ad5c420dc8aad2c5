// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 2, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x?xi32>, %arg1: i32, %arg2: tensor<2x2x?xi32>, %arg3: tensor<?x2x?xi32>) -> tensor<2x2x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : tensor<2x?xi32>, tensor<?x2x?xi32>) outs(%arg2 : tensor<2x2x?xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x2x?xi32>
    return %0 : tensor<2x2x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
