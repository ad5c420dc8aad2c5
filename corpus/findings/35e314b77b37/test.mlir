// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: tensor<2xi32>) -> tensor<0xi32> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg1, %arg0 : tensor<2x2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
    %extracted_slice = tensor.extract_slice %0[1] [0] [1] : tensor<2xi32> to tensor<0xi32>
    return %extracted_slice : tensor<0xi32>
  }
}
