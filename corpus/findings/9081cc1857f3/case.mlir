// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2862838446
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1xf64>, %arg1: tensor<2xf64>, %arg2: tensor<3x2xf64>, %arg3: f64) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg2, %arg0 : tensor<3x2xf64>, tensor<1xf64>) outs(%arg1 : tensor<2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.addf %out, %arg3 : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
