// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3168761317
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 6)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<7xi32> {regionfuzz.value = dense<0> : tensor<7xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<9> : tensor<i32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg0 : tensor<7xi32>, tensor<7xi32>) outs(%arg1 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %arg2, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
