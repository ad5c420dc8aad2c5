// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3064596494
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, -d3 + 1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<?x2xi8>, %arg2: i8, %arg3: tensor<?x2x2xi8>, %arg4: tensor<2x?xi8>) -> tensor<?x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %arg0, %arg4 : tensor<?x2xi8>, tensor<2x2xi8>, tensor<2x?xi8>) outs(%arg3 : tensor<?x2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<?x2x2xi8>
    return %0 : tensor<?x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
