// regionfuzz: version=1 subject=mlir/arith-expand seed=2814963036
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000, 0x7FF8000000000000], [0x7FF0000000000000, 1.000000e+00]], [[1.000000e+30, 0x7FF8000000000000], [-5.000000e-01, -0.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2x2xf64>) {
    ^bb0(%in: f32, %out: f64):
      %cst = arith.constant 0.000000e+00 : f64
      %1 = arith.minimumf %cst, %out : f64
      linalg.yield %1 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
