// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d2, d3)>
module {
  func.func @f0(%arg0: memref<1x2x3xi8>, %arg1: i32, %arg2: memref<1x2x2xi32>, %arg3: memref<2x2x2x1xi8, strided<[10, 2, 1, 1], offset: 4>>) {
    %c-4_i32 = arith.constant -4 : i32
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg3, %arg1, %c-4_i32 : memref<1x2x3xi8>, memref<2x2x2x1xi8, strided<[10, 2, 1, 1], offset: 4>>, i32, i32) outs(%arg2 : memref<1x2x2xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %c0_i32 = arith.constant 0 : i32
      linalg.yield %c0_i32 : i32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      } : !transform.any_op
      transform.yield 
    }
  }
}
