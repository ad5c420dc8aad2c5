// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4091603280
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x5xi8> {regionfuzz.value = dense<0> : tensor<2x5xi8>}, %arg1: tensor<5x2x2xi8> {regionfuzz.value = dense<0> : tensor<5x2x2xi8>}, %arg2: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<5x2xi32> {
    %c10_i8 = arith.constant 10 : i8
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg1, %c10_i8 : tensor<2x5xi8>, tensor<5x2x2xi8>, i8) outs(%arg2 : tensor<5x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<5x2xi32>
    return %0 : tensor<5x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [3, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
