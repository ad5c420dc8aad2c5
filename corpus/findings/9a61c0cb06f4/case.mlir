// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1704813521
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi16> {regionfuzz.value = dense<[[[9, 19270], [-12172, -7062]], [[127, -2], [-31243, 128]]]> : tensor<2x2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg2: tensor<?x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg3: tensor<?x?x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi16>}, %arg4: i16 {regionfuzz.value = 3 : i16}) -> tensor<?x2x2xi16> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi16>) outs(%arg1 : tensor<2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<2x2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4], iterator_types = ["parallel", "reduction", "parallel", "parallel"]} ins(%arg1, %arg4, %arg3 : tensor<2x2x2xi16>, i16, tensor<?x?x2x2xi16>) outs(%arg2 : tensor<?x2x2xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x2x2xi16>
    return %1 : tensor<?x2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
