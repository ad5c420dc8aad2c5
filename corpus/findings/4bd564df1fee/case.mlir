// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2230545621
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1)>
#map4 = affine_map<(d0, d1, d2) -> ()>
#map5 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<9x11xi32>}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<9x11xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<9xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<11x9xi32>}, %arg5: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg6: i32 {regionfuzz.value = 1 : i32}) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg6 : i32
      linalg.yield %2 : i32
    } -> tensor<?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%0, %arg5, %arg0, %arg4 : tensor<?x?xi32>, tensor<?xi32>, i32, tensor<?x?xi32>) outs(%0 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
