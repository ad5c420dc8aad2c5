// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=354329832
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: tensor<1x1x1x2xi32> {regionfuzz.value = dense<[[[[8, -2147483648]]]]> : tensor<1x1x1x2xi32>}, %arg2: tensor<1x?x?x1xi64> {regionfuzz.value = dense<1> : tensor<1x1x1x1xi64>}) -> tensor<1x?x?x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor<1x2xi32>) outs(%arg2 : tensor<1x?x?x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.addi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<1x?x?x1xi64>
    return %0 : tensor<1x?x?x1xi64>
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
