// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3702306731
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x2x1xf64>) -> tensor<f64> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2x1xf64>) dimensions = [2] 
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f64>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%broadcasted, %cst : tensor<2x2x1xf64>, tensor<2x2x1xf64>) outs(%cst_0 : tensor<f64>) {
    ^bb0(%in: f64, %in_1: f64, %out: f64):
      %1 = arith.mulf %in, %in_1 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<f64>
    return %0 : tensor<f64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
