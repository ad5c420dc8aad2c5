// regionfuzz: version=1 subject=mlir/math-expand-ops seed=453802356
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: f64 {regionfuzz.value = 5.750000e+00 : f64}, %arg2: f64 {regionfuzz.value = 5.750000e+00 : f64}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg0 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %cst = arith.constant 1.000000e+00 : f64
      %1 = arith.divf %cst, %in : f64
      %2 = math.fma %1, %arg1, %arg2 : f64
      linalg.yield %2 : f64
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
