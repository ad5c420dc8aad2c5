// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3307316194
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x4x4xi32> {regionfuzz.value = dense<0> : tensor<2x4x4xi32>}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg2: tensor<?x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg3: i32 {regionfuzz.value = -2 : i32}) -> tensor<?x4xi32> {
    %cast = tensor.cast %arg0 : tensor<2x4x4xi32> to tensor<?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg1, %arg1, %cast : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %arg3, %out : i32
      linalg.yield %1 : i32
    } -> tensor<?x4xi32>
    return %0 : tensor<?x4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
