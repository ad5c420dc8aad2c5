// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=3097353766
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: tensor<?x?x1x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x1x7xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: tensor<2x?xi8> {regionfuzz.value = dense<0> : tensor<2x3xi8>}, %arg4: tensor<?x?x?xi8> {regionfuzz.value = dense<0> : tensor<4x2x5xi8>}) -> tensor<?x?x1x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg4, %arg3, %c1_i32, %arg0 : tensor<?x?x?xi8>, tensor<2x?xi8>, i32, i32) outs(%arg1 : tensor<?x?x1x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x?x1x?xi32>
    return %0 : tensor<?x?x1x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
