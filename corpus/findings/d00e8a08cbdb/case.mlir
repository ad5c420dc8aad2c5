// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3838531730
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[4.500000e+00, 0x7FF0000000000000], [0x4170000010000000, 0x7FF8000000000000]]> : tensor<2x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1 = math.ceil %in : f64
      linalg.yield %1 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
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
