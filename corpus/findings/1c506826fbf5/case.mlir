// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=598785767
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 2, d4 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x3x1x1x3xi16> {regionfuzz.value = dense<[[[[[1, -32768, 8]]], [[[23022, -2, 32767]]], [[[2, 8, -9796]]]], [[[[-17344, -2, -1]]], [[[12688, 2, 20988]]], [[[-32768, -32768, 1]]]]]> : tensor<2x3x1x1x3xi16>}, %arg1: tensor<1x3x2x2x2xi32> {regionfuzz.value = dense<[[[[[5, 257], [-2147483648, 1456041228]], [[-255199594, -2114664311], [-1359941000, 8]]], [[[127, 128], [9, 127]], [[-2147483648, 6], [5, -2147483647]]], [[[5, 2], [-1907636731, 2]], [[1, 1], [-2147483642, -2147483648]]]]]> : tensor<1x3x2x2x2xi32>}, %arg2: tensor<1x3x?x3x6xi16> {regionfuzz.value = dense<[[[[[5, -15746, 6703, -32768, 32767, -23050], [-2, -2, -1, -17356, 255, -32768], [256, -32768, 32767, -32767, 17162, -17382]]], [[[-2, 1, 30214, 31377, -10241, 129], [4, 1, 17989, 127, -32767, 129], [6, 6407, 5, 2, 14068, 18742]]], [[[-27843, -32767, -32768, 0, -32762, 7], [-32768, 7373, -13775, -32768, 8, -19167], [21243, 2358, -1, 1, -32768, -12237]]]]]> : tensor<1x3x1x3x6xi16>}) -> tensor<1x3x2x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<1x3x?x3x6xi16>, tensor<2x3x1x1x3xi16>) outs(%arg1 : tensor<1x3x2x2x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %1 = arith.extui %in : i16 to i32
      %2 = arith.extsi %in_0 : i16 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x3x2x2x2xi32>
    return %0 : tensor<1x3x2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
