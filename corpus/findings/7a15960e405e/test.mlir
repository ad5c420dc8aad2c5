// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 1)>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2x2xf64>, %arg2: tensor<2x2xf64>, %arg3: f64) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<2x2xf64>, tensor<2xf64>) outs(%arg2 : tensor<2x2xf64>) attrs =  {target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4, 1] {padding_dimensions = [0, 1], padding_values = [0.000000e+00, 0.000000e+00, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
