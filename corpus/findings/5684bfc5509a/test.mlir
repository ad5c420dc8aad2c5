// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f2(%arg0: tensor<2x2x1x2x1xi32>, %arg1: i32) -> tensor<i32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0, 1, %c0] [1, 2, 1, 1, 1] [3, 1, 1, 2, 1] : tensor<2x2x1x2x1xi32> to tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%extracted_slice, %cst : tensor<1x2xi32>, tensor<1x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}
