// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf64>, %arg2: tensor<2x?xf32>, %arg3: tensor<1x2xf64>, %arg4: f64, %arg5: index) -> tensor<2xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg5, 2] [1, 1] : tensor<2x2xf32> to tensor<?x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %extracted_slice : tensor<2x?xf32>, tensor<?x2xf32>) outs(%arg3 : tensor<1x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      linalg.yield %arg4 : f64
    } -> tensor<1x2xf64>
    %unpack = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1x2xf64> -> tensor<2xf64>
    return %unpack : tensor<2xf64>
  }
}
