// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2955101516
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2x1x2xf64>, %arg1: index, %arg2: tensor<2x?x2xf64>) -> tensor<2x?x2xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, %arg1, 1, 2] [1, 1, 1, 1] : tensor<1x2x1x2xf64> to tensor<1x?x1x2xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice, %arg2 : tensor<1x?x1x2xf64>, tensor<2x?x2xf64>) outs(%arg2 : tensor<2x?x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<2x?x2xf64>
    return %0 : tensor<2x?x2xf64>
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
