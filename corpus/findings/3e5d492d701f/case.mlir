// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4012442142
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: f64 {regionfuzz.value = 4.250000e+00 : f64}, %arg2: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}) -> tensor<2xf64> {
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<2xf64>) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf64>) outs(%arg4 : tensor<2xf64>) {
      ^bb0(%in: f64, %out: f64):
        linalg.yield %arg1 : f64
      } -> tensor<2xf64>
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
