// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f1(%arg0: f64, %arg1: tensor<2x2xf64>, %arg2: tensor<2xf64>, %arg3: f64) {
    %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0) -> (f64) {
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<2x2xf64>) outs(%arg2 : tensor<2xf64>) {
      ^bb0(%in: f64, %out: f64):
        %2 = arith.addf %in, %arg5 : f64
        linalg.yield %arg3 : f64
      } -> tensor<2xf64>
      affine.yield %arg5 : f64
    }
    return
  }
}
