// regionfuzz: version=1 subject=mlir/canonicalize seed=2888714129
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f1(%arg0: index, %arg1: f64) -> tensor<f64> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%c3, %arg0) : tensor<?x2x?xf64>
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f64>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<?x2x?xf64>, tensor<2x2x1xf64>) outs(%cst_0 : tensor<f64>) {
    ^bb0(%in: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<f64>
    return %1 : tensor<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
