// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3167603724
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x1xf32> {regionfuzz.value = dense<0xFF800000> : tensor<1x1xf32>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<1.750000e+00> : tensor<1x1xf32>}, %arg2: index {regionfuzz.value = 1 : index}) -> tensor<?x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, %arg2] [1, 1] : tensor<1x1xf32> to tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?xf32>) outs(%arg1 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.ceil %in : f32
      linalg.yield %1 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
