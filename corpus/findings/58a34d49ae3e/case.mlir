// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3767347453
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x3x4x2xi32> {regionfuzz.value = dense<0> : tensor<1x3x4x2xi32>}, %arg1: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg2: tensor<1x4x2xi32> {regionfuzz.value = dense<0> : tensor<1x4x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<1x4x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x3x4x2xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<1x4x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<1x4x2xi32>
    return %0 : tensor<1x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
