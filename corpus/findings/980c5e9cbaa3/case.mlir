// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=4202909373
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: tensor<?x?x1xi32> {regionfuzz.value = dense<-1> : tensor<1x1x1xi32>}) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg3 : tensor<2x2xi32>, tensor<?x?x1xi32>) outs(%arg1 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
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
