// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0 * 2, d1, d2)>
module {
  func.func @f0(%arg0: memref<2x1x2xi8>, %arg1: f32, %arg2: memref<2x1x2xf32>, %arg3: memref<3x1x2xi8, strided<[2, 2, 1]>>, %arg4: tensor<1x3x4x1xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : memref<2x1x2xi8>, memref<3x1x2xi8, strided<[2, 2, 1]>>) outs(%arg2 : memref<2x1x2xf32>) {
    ^bb0(%in: i8, %in_0: i8, %out: f32):
      linalg.yield %arg1 : f32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      } : !transform.any_op
      transform.yield 
    }
  }
}
