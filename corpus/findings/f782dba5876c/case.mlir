// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1676779068
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 2)>
#map2 = affine_map<(d0, d1) -> (2)>
module {
  func.func @f0(%arg0: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg1: tensor<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}, %arg2: tensor<1x3xi32> {regionfuzz.value = dense<0> : tensor<1x3xi32>}, %arg3: tensor<1x3xi32> {regionfuzz.value = dense<0> : tensor<1x3xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg0, %arg1 : tensor<1x3xi32>, tensor<3xi32>, tensor<5xi32>) outs(%arg2 : tensor<1x3xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<1x3xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
