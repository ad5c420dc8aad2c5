// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1x1x2xi8>) -> tensor<1x2x2xi8> {
    %cst = arith.constant dense<0> : tensor<1x1x2xi8>
    %cst_0 = arith.constant dense<0> : tensor<1x2x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %cst : tensor<1x1x2xi8>, tensor<1x1x2xi8>) outs(%cst_0 : tensor<1x2x2xi8>) attrs =  {target} {
    ^bb0(%in: i8, %in_1: i8, %out: i8):
      %1 = arith.muli %in, %in_1 : i8
      %2 = arith.addi %out, %1 : i8
      linalg.yield %2 : i8
    } -> tensor<1x2x2xi8>
    return %0 : tensor<1x2x2xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
