// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3321179736
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xf32> {regionfuzz.value = dense<1.000000e+30> : tensor<1xf32>}, %arg1: tensor<1xf32> {regionfuzz.value = dense<5.750000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.ceil %in : f32
      linalg.yield %1 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
