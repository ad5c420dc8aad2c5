// regionfuzz: version=1 subject=mlir/transform-interpreter seed=884092032
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<?xf64>, %arg2: tensor<?x?xf64>, %arg3: tensor<?x2xf64>, %arg4: f64) -> tensor<?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg3, %arg2, %arg0 : tensor<?x2xf64>, tensor<?x?xf64>, tensor<2x2xf64>) outs(%arg1 : tensor<?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      %1 = arith.maxnumf %out, %arg4 : f64
      linalg.yield %1 : f64
    } -> tensor<?xf64>
    return %0 : tensor<?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
