// regionfuzz: version=1 subject=mlir/math-expand-ops seed=699615852
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[0x4170000010000000, 0xFFF0000000000000], [0.000000e+00, 0xFFF0000000000000]]> : tensor<2x2xf64>}) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg1 : tensor<2x2xf64>) outs(%arg0 : tensor<2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %cst = arith.constant 1.000000e+30 : f64
      %1 = math.powf %in, %cst : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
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
