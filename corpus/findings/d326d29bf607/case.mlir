// regionfuzz: version=1 subject=mlir/transform-interpreter seed=456370105
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d4 * 2, d2)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<3x6x2xi8> {regionfuzz.value = dense<0> : tensor<3x6x2xi8>}, %arg1: tensor<3x2x3xi8> {regionfuzz.value = dense<0> : tensor<3x2x3xi8>}, %arg2: i8 {regionfuzz.value = 1 : i8}) -> tensor<3x2x2x3xi8> {
    %cst = arith.constant dense<0> : tensor<3x2x2x3xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<3x6x2xi8>, tensor<3x2x3xi8>) outs(%cst : tensor<3x2x2x3xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<3x2x2x3xi8>
    return %0 : tensor<3x2x2x3xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
