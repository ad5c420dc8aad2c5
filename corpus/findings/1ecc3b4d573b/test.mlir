// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: f64, %arg1: f64, %arg2: memref<1xf64, strided<[1], offset: 1>>, %arg3: memref<1xf64, strided<[1]>>, %arg4: memref<1xf64>) {
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg4, %arg0, %arg3 : memref<1xf64>, f64, memref<1xf64, strided<[1]>>) outs(%arg2 : memref<1xf64, strided<[1], offset: 1>>) {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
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
