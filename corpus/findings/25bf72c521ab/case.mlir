// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2871739033
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (1)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg2: tensor<2x2x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>}, %arg3: f64 {regionfuzz.value = -5.000000e-01 : f64}) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg0 : tensor<2x2x2xf32>, tensor<2xf32>) outs(%arg1 : tensor<2x2x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %cst = arith.constant 0x4160000020000000 : f64
      %1 = math.powf %arg3, %cst : f64
      linalg.yield %1 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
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
