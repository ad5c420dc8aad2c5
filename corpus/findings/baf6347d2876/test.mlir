// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: f64, %arg1: tensor<?x?x?xf64>, %arg2: tensor<?x0x?xf64>, %arg3: tensor<?x?xf64>) -> tensor<?x?x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?x?xf64>, tensor<?x0x?xf64>) outs(%arg1 : tensor<?x?x?xf64>) attrs =  {target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg0 : f64
    } -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
