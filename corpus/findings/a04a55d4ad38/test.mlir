// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f3(%arg0: memref<2x2x2xf32>, %arg1: memref<2x2x?xf64, strided<[16, 8, 1]>>, %arg2: memref<2x4x2xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<2x2x2xf32>, memref<2x4x2xf32>) outs(%arg1 : memref<2x2x?xf64, strided<[16, 8, 1]>>) attrs =  {target} {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %0 = arith.extf %in : f32 to f64
      %1 = arith.extf %in_0 : f32 to f64
      %2 = arith.mulf %0, %1 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
