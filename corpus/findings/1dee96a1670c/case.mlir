// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=319202093
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<4x4xi64>, %arg1: index, %arg2: tensor<4x4xi64>, %arg3: tensor<4xi64>) -> (tensor<?xi64>, tensor<?x?xi64>, tensor<?x?xi64>, tensor<16xi64>) {
    %c2 = arith.constant 2 : index
    %0 = arith.minsi %arg1, %c2 : index
    %1 = arith.maxsi %0, %c2 : index
    %c8 = arith.constant 8 : index
    %2 = arith.minsi %arg1, %c8 : index
    %3 = arith.maxsi %2, %c8 : index
    %c4 = arith.constant 4 : index
    %4 = arith.minsi %arg1, %c4 : index
    %5 = arith.maxsi %4, %c4 : index
    %cast = tensor.cast %arg0 : tensor<4x4xi64> to tensor<4x?xi64>
    %cast_0 = tensor.cast %cast : tensor<4x?xi64> to tensor<4x4xi64>
    %6 = tensor.empty() : tensor<16xi64>
    %unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [4] into %6 : tensor<4x4xi64> -> tensor<16xi64>
    %c8_1 = arith.constant 8 : index
    %7 = tensor.empty(%c8_1) : tensor<?x2xi64>
    %cast_2 = tensor.cast %7 : tensor<?x2xi64> to tensor<?x?xi64>
    %pack = linalg.pack %unpack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%1] into %cast_2 : tensor<16xi64> -> tensor<?x?xi64>
    %8 = tensor.empty(%3) : tensor<2x?xi64>
    %cast_3 = tensor.cast %8 : tensor<2x?xi64> to tensor<?x?xi64>
    %transposed = linalg.transpose ins(%pack : tensor<?x?xi64>) outs(%cast_3 : tensor<?x?xi64>) permutation = [1, 0] 
    %extracted_slice = tensor.extract_slice %arg2[0, 0] [%5, 4] [1, 1] : tensor<4x4xi64> to tensor<?x4xi64>
    %extracted_slice_4 = tensor.extract_slice %arg3[0] [%5] [1] : tensor<4xi64> to tensor<?xi64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %extracted_slice : tensor<4x4xi64>, tensor<?x4xi64>) outs(%extracted_slice_4 : tensor<?xi64>) {
    ^bb0(%in: i64, %in_5: i64, %out: i64):
      %10 = arith.addi %in, %in_5 : i64
      %11 = arith.muli %10, %10 : i64
      %12 = arith.andi %out, %11 : i64
      linalg.yield %12 : i64
    } -> tensor<?xi64>
    return %9, %transposed, %pack, %unpack : tensor<?xi64>, tensor<?x?xi64>, tensor<?x?xi64>, tensor<16xi64>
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
