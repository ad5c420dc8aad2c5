// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1435361960
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: i32 {regionfuzz.value = 0 : i32}, %arg2: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: tensor<?xi32> {regionfuzz.value = dense<1> : tensor<2xi32>}, %arg5: i32 {regionfuzz.value = 7 : i32}) -> tensor<?xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<?xi32>) -> tensor<?xi32>
    %1:2 = linalg.generic {indexing_maps = [#map, #map, #map1, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg0, %arg4 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<?xi32>) outs(%arg3, %0 : tensor<?xi32>, tensor<?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
      %2 = arith.addi %arg5, %out_2 : i32
      linalg.yield %arg1, %2 : i32, i32
    } -> (tensor<?xi32>, tensor<?xi32>)
    return %1#1 : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
