// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<2x2x2xf32>, %arg1: tensor<?x2x2xf64>) -> tensor<?x2x2xf64> {
    %cst = arith.constant dense<2.000000e+00> : tensor<2x2x2xf32>
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {target} ins(%cst, %arg0 : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg1 : tensor<?x2x2xf64>) -> tensor<?x2x2xf64>
    return %0 : tensor<?x2x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
