// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=3889860105
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f3(%arg0: vector<2x2xi8> {regionfuzz.value = dense<[[70, 127], [2, -127]]> : tensor<2x2xi8>}, %arg1: vector<2x1xi8> {regionfuzz.value = dense<[[3], [127]]> : tensor<2x1xi8>}, %arg2: vector<1x2xi8> {regionfuzz.value = dense<[[3, -69]]> : tensor<1x2xi8>}) -> vector<2x1xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<1x2xi8>, vector<2x2xi8> into vector<2x1xi8>
    return %0 : vector<2x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
