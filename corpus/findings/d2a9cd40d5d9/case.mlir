// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2421804336
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d0, -d2 + 1, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f4(%arg0: memref<2x2x2xf64>, %arg1: f64, %arg2: memref<2x2x2x2xf64, strided<[32, 16, 4, 1], offset: 8>>, %arg3: memref<2x2x2x2xf64>, %arg4: memref<2x2x2x2xf64>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg4, %arg3 : memref<2x2x2xf64>, memref<2x2x2x2xf64>, memref<2x2x2x2xf64>) outs(%arg2 : memref<2x2x2x2xf64, strided<[32, 16, 4, 1], offset: 8>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
