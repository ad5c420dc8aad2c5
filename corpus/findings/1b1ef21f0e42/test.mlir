// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1x2x2x1xf32>, %arg1: f32) -> tensor<1x2x2x1xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, %c0_0, 0] [1, 2, 2, 1] [2, 1, 1, 3] : tensor<1x2x2x1xf32> to tensor<1x2x2xf32>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice, %cst : tensor<1x2x2xf32>, tensor<2xf32>) outs(%extracted_slice : tensor<1x2x2xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<1x2x2xf32>
    %inserted_slice = tensor.insert_slice %0 into %arg0[0, %c0, %c0_0, 0] [1, 2, 2, 1] [2, 1, 1, 3] : tensor<1x2x2xf32> into tensor<1x2x2x1xf32>
    return %inserted_slice : tensor<1x2x2x1xf32>
  }
}
