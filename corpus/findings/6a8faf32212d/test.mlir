// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x2x1xi32>, %arg1: index, %arg2: i32, %arg3: tensor<?xi32>) -> tensor<1x2x2x1xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0, 0, %arg1, %c0] [1, 2, 1, 1] [1, 1, 2, 1] : tensor<1x2x2x1xi32> to tensor<1x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3 : tensor<?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<1x2xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg0[%c0, 0, %arg1, %c0] [1, 2, 1, 1] [1, 1, 2, 1] : tensor<1x2xi32> into tensor<1x2x2x1xi32>
    return %inserted_slice : tensor<1x2x2x1xi32>
  }
}
