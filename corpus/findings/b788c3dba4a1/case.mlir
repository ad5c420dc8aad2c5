// regionfuzz: version=1 subject=mlir/transform-interpreter seed=211040199
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<1x1xi8>, %arg1: tensor<?x?x?xi8>, %arg2: tensor<2x?x?x?xi8>, %arg3: tensor<?x?x?x?xi8>, %arg4: tensor<?x?xi8>, %arg5: i8) -> tensor<1x1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "reduction", "parallel", "reduction"]} ins(%arg1, %arg4, %arg3, %arg2 : tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi8>, tensor<2x?x?x?xi8>) outs(%arg0 : tensor<1x1xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %in_2: i8, %out: i8):
      %1 = arith.ori %arg5, %out : i8
      linalg.yield %1 : i8
    } -> tensor<1x1xi8>
    return %0 : tensor<1x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
