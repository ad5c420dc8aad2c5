// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2384501910
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<4xi8> {regionfuzz.value = dense<[-128, 4, 127, 8]> : tensor<4xi8>}, %arg1: vector<2xi8> {regionfuzz.value = dense<[-128, 5]> : tensor<2xi8>}, %arg2: vector<2xi8> {regionfuzz.value = dense<[51, -2]> : tensor<2xi8>}, %arg3: vector<4x4xi8> {regionfuzz.value = dense<[[127, 127, 24, 27], [-2, 127, -128, -68], [-128, -128, 127, 0], [-122, -120, 17, 0]]> : tensor<4x4xi8>}) -> vector<4xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0], strides = [1]} : vector<2xi8> into vector<4xi8>
    %1 = vector.insert_strided_slice %arg2, %0 {offsets = [1], strides = [1]} : vector<2xi8> into vector<4xi8>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %1, %arg3, %0 : vector<4xi8>, vector<4x4xi8> into vector<4xi8>
    return %2 : vector<4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
