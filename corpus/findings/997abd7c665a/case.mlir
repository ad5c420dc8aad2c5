// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=161236105
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2x2xi32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: tensor<?x?xi32>, %arg8: tensor<?x?xi32>, %arg9: tensor<?x?x?xi32>) -> (tensor<?x?x?x?xi32>, tensor<?x?xi32>) {
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %pack = linalg.pack %arg7 padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [%c3] into %arg9 : tensor<?x?xi32> -> tensor<?x?x?xi32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%arg6, %arg2, %arg6] [1, 1, 1] : tensor<2x2x2xi32> to tensor<?x?x?xi32>
    %0 = tensor.empty(%c2, %arg2, %arg6, %arg6) : tensor<?x?x?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x?x?xi32>) outs(%0 : tensor<?x?x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x?x?xi32>
    %2 = tensor.empty(%c2, %c2, %c2, %c7) : tensor<?x?x?x?xi32>
    %3 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<?x?x?x?xi32>) outs(%2 : tensor<?x?x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x?x?xi32>
    return %3, %arg8 : tensor<?x?x?x?xi32>, tensor<?x?xi32>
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
