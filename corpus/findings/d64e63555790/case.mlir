// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>}, %arg1: tensor<2x1xf64> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>}, %arg2: tensor<1x1xf64> {regionfuzz.value = dense<1.000000e-01> : tensor<1x1xf64>}) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xf64>, tensor<2x1xf64>) outs(%arg2 : tensor<1x1xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.negf %1 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
    } -> tensor<1x1xf64>
    return %0 : tensor<1x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
