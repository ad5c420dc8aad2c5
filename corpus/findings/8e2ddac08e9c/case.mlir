// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3307316194
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg3: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x2xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x10xi32>}, %arg5: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x10xi32>}) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg0, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.batch_vecmat {regionfuzz.target} ins(%0, %arg5 : tensor<?x2xi32>, tensor<?x?x?xi32>) outs(%arg4 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_vecmat"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
