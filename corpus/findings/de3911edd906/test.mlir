// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: index, %arg3: i32, %arg4: tensor<2x?x?xi32>) -> tensor<2x?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg2] [1] : tensor<1xi32> to tensor<?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<2xi32>, tensor<?xi32>) outs(%arg4 : tensor<2x?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2x?x?xi32>
    return %0 : tensor<2x?x?xi32>
  }
}
