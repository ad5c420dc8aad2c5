// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3140739000
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: tensor<f64>, %arg1: tensor<1x1xf64>, %arg2: tensor<2xf64>) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg2 : tensor<2xf64>) outs(%arg0 : tensor<f64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<f64>
    %expanded = tensor.expand_shape %0 [] output_shape [1] : tensor<f64> into tensor<1xf64>
    %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xf64> -> tensor<1x1xf64>
    return %pack : tensor<1x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
