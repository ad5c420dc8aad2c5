// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3656063262
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 1)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2xf64>, %arg2: tensor<f64>, %arg3: f64) -> tensor<f64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg0, %arg1 : tensor<2xf64>, tensor<2xf64>, tensor<2xf64>) outs(%arg2 : tensor<f64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<f64>
    return %0 : tensor<f64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
