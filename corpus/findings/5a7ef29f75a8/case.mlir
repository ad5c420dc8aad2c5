// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2604478778
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e-01, 0xFFF0000000000000]> : tensor<2xf64>}, %arg1: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg2: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = 4.750000e+00 : f64}) {
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<2xf64>) outs(%arg1, %arg2 : memref<2xf64>, memref<2xf64>) {
    ^bb0(%in: f64, %out: f64, %out_0: f64):
      %0 = math.fma %in, %in, %in : f64
      linalg.yield %0, %arg3 : f64, f64
    }
    return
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
