// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: i32, %arg3: i32) -> tensor<?xi32> {
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg2, %arg0 : tensor<2xi32>, i32, tensor<2xi32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2xi32>
    %extracted_slice = tensor.extract_slice %0[0] [%c2] [1] : tensor<2xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
  }
}
