// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2463956888
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 7)>
module {
  func.func @f0(%arg0: tensor<8x8xi16> {regionfuzz.value = dense<0> : tensor<8x8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg3: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<8x8xi16>}, %arg4: index {regionfuzz.value = 7 : index}, %arg5: index {regionfuzz.value = 2 : index}, %arg6: index {regionfuzz.value = 0 : index}) -> tensor<1x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?x?xi16>, tensor<?xi16>) outs(%arg0 : tensor<8x8xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<8x8xi16>
    %extracted_slice = tensor.extract_slice %0[%arg5, %arg6] [1, %arg4] [1, 1] : tensor<8x8xi16> to tensor<1x?xi16>
    return %extracted_slice : tensor<1x?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
