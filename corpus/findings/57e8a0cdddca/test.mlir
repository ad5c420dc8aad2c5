// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> ()>
module {
  func.func @f1(%arg0: tensor<2xi32>, %arg1: i32, %arg2: tensor<?x?x2xi32>, %arg3: i32, %arg4: tensor<2xi32>, %arg5: tensor<?xi32>) -> (tensor<i32>, tensor<2xi32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x2x1x1xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2xi32>
    %0 = scf.forall (%arg6) = (0) to (2) step (2) shared_outs(%arg7 = %arg0) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg5[%arg6] [2] [1] : tensor<?xi32> to tensor<2xi32>
      %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xi32>) outs(%arg4 : tensor<2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg7[%arg6] [2] [1] : tensor<2xi32> into tensor<2xi32>
      }
    }
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0] inner_tiles = [2] into %cst_1 : tensor<?x?x2xi32> -> tensor<2x2xi32>
    %expanded = tensor.expand_shape %unpack [[0], [1, 2]] output_shape [2, 2, 1] : tensor<2x2xi32> into tensor<2x2x1xi32>
    %expanded_2 = tensor.expand_shape %expanded [[0], [1, 2], [3, 4]] output_shape [2, 1, 2, 1, 1] : tensor<2x2x1xi32> into tensor<2x1x2x1x1xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%expanded_2, %cst_0 : tensor<2x1x2x1x1xi32>, tensor<2x1x2x1x1xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %in_3: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<i32>
    return %1, %0 : tensor<i32>, tensor<2xi32>
  }
}
