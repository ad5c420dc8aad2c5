// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: index, %arg3: tensor<2x2x1x1x2xi32>) -> tensor<2x2x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x2xi32>) outs(%arg1 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x2xi32>
    %unpack = linalg.unpack %arg3 inner_dims_pos = [0, 2] inner_tiles = [1, 2] into %0 : tensor<2x2x1x1x2xi32> -> tensor<2x2x2xi32>
    return %unpack : tensor<2x2x2xi32>
  }
}
