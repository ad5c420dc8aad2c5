// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4255352643
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: i8) -> tensor<2x2x2xi8> {
    %cst = arith.constant dense<0> : tensor<2x1x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0, %cst : tensor<2x2x2xi8>, tensor<2x2x2xi8>, tensor<2x1x2xi8>) outs(%arg1 : tensor<2x2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
