// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3168761317
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, -d3 + 1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>, %arg3: f64, %arg4: tensor<2x?x2x2xf64>, %arg5: f64, %arg6: tensor<2x2x2x2xf64>, %arg7: f32, %arg8: tensor<2x2x2xf32>) -> tensor<2x?x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg8, %arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %in_1: f32, %out: f32):
      linalg.yield %arg7 : f32
    } -> tensor<2x2x2x2xf32>
    %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2x2x2xf32>) outs(%arg6 : tensor<2x2x2x2xf64>) {
    ^bb0(%in: f32, %out: f64):
      linalg.yield %arg5 : f64
    } -> tensor<2x2x2x2xf64>
    %2 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<2x2x2x2xf64>) outs(%arg4 : tensor<2x?x2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<2x?x2x2xf64>
    return %2 : tensor<2x?x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
