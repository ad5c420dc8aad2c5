// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: i1, %arg1: tensor<4x1xi64>, %arg2: index, %arg3: tensor<1x4xi64>, %arg4: tensor<16xi64>, %arg5: i64, %arg6: memref<4xi64>) -> (i64, i64, i64, i64, i64, tensor<1x16x1x4xi64>, tensor<1x4x1xi64>) {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant dense<[[[[1, 3, 5, 7], [9, 11, 13, 15], [17, 19, 21, 23], [25, 27, 29, 31], [33, 35, 37, 39], [41, 43, 45, 47], [49, 51, 53, 55], [57, 59, 61, 63], [65, 67, 69, 71], [73, 75, 77, 79], [81, 83, 85, 87], [89, 91, 93, 95], [97, 99, 101, 103], [105, 107, 109, 111], [113, 115, 117, 119], [121, 123, 125, 127]]]]> : tensor<1x1x16x4xi64>
    %cst_0 = arith.constant dense<0> : tensor<i64>
    %cst_1 = arith.constant dense<[[[1], [3], [5], [7]]]> : tensor<1x4x1xi64>
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %c4_i64 = arith.constant 4 : i64
    %c-7_i64 = arith.constant -7 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = arith.minsi %arg2, %c4 : index
    %1 = arith.maxsi %0, %c4 : index
    %2 = arith.minsi %arg2, %c1 : index
    %3 = arith.maxsi %2, %c1 : index
    %4 = arith.minsi %arg2, %c16 : index
    %5 = arith.maxsi %4, %c16 : index
    %6 = arith.extsi %arg0 : i1 to i64
    %cast = tensor.cast %arg1 : tensor<4x1xi64> to tensor<4x?xi64>
    %7 = tensor.empty(%c4) : tensor<?xi64>
    %unpack = linalg.unpack %cast inner_dims_pos = [0] inner_tiles = [%c1] into %7 : tensor<4x?xi64> -> tensor<?xi64>
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [%c4, 1] : tensor<?xi64> into tensor<?x1xi64>
    %expanded_2 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [1, %1, 1] : tensor<?x1xi64> into tensor<1x?x1xi64>
    %8:5 = scf.while (%arg7 = %c-1_i64) : (i64) -> (i64, i64, tensor<1x4x1xi64>, i64, tensor<1x16x1x4xi64>) {
      %cast_3 = tensor.cast %arg3 : tensor<1x4xi64> to tensor<?x4xi64>
      %unpack_4 = linalg.unpack %expanded_2 inner_dims_pos = [0] inner_tiles = [1] into %cast_3 : tensor<1x?x1xi64> -> tensor<?x4xi64>
      %9 = tensor.empty(%3) : tensor<1x4x?xi64>
      %cast_5 = tensor.cast %9 : tensor<1x4x?xi64> to tensor<1x4x1xi64>
      %pack = linalg.pack %unpack_4 inner_dims_pos = [0] inner_tiles = [1] into %cast_5 : tensor<?x4xi64> -> tensor<1x4x1xi64>
      %10 = tensor.empty(%3) : tensor<1x16x?x4xi64>
      %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_2 : tensor<1x?x1xi64>) outs(%10 : tensor<1x16x?x4xi64>) {
      ^bb0(%in: i64, %out: i64):
        %13 = arith.maxsi %in, %c0_i64 : i64
        linalg.yield %13 : i64
      } -> tensor<1x16x?x4xi64>
      %12 = arith.cmpi slt, %arg7, %c-7_i64 : i64
      %cast_6 = tensor.cast %11 : tensor<1x16x?x4xi64> to tensor<1x16x1x4xi64>
      scf.condition(%12) %arg7, %c-1_i64, %pack, %c-1_i64, %cast_6 : i64, i64, tensor<1x4x1xi64>, i64, tensor<1x16x1x4xi64>
    } do {
    ^bb0(%arg7: i64, %arg8: i64, %arg9: tensor<1x4x1xi64>, %arg10: i64, %arg11: tensor<1x16x1x4xi64>):
      %extracted_slice = tensor.extract_slice %arg4[0] [%5] [1] : tensor<16xi64> to tensor<?xi64>
      %9 = tensor.empty(%5, %c4) : tensor<1x1x?x?xi64>
      %10 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : i64) outs(%9 : tensor<1x1x?x?xi64>) {
      ^bb0(%in: i64, %out: i64):
        linalg.yield %in : i64
      } -> tensor<1x1x?x?xi64>
      %11 = linalg.generic {indexing_maps = [#map3, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg11, %extracted_slice : tensor<1x16x1x4xi64>, tensor<?xi64>) outs(%10 : tensor<1x1x?x?xi64>) {
      ^bb0(%in: i64, %in_4: i64, %out: i64):
        %18 = arith.subi %in, %in_4 : i64
        %19 = arith.xori %out, %18 : i64
        linalg.yield %19 : i64
      } -> tensor<1x1x?x?xi64>
      %12 = arith.addi %arg7, %c4_i64 : i64
      %13 = linalg.generic {indexing_maps = [#map5, #map5, #map6], iterator_types = ["reduction", "reduction", "reduction"]} ins(%arg9, %cst_1 : tensor<1x4x1xi64>, tensor<1x4x1xi64>) outs(%cst_0 : tensor<i64>) {
      ^bb0(%in: i64, %in_4: i64, %out: i64):
        %18 = arith.muli %in, %in_4 : i64
        %19 = arith.addi %out, %18 : i64
        linalg.yield %19 : i64
      } -> tensor<i64>
      %extracted = tensor.extract %13[] : tensor<i64>
      %14 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%11, %cst : tensor<1x1x?x?xi64>, tensor<1x1x16x4xi64>) outs(%cst_0 : tensor<i64>) {
      ^bb0(%in: i64, %in_4: i64, %out: i64):
        %18 = arith.muli %in, %in_4 : i64
        %19 = arith.addi %out, %18 : i64
        linalg.yield %19 : i64
      } -> tensor<i64>
      %extracted_3 = tensor.extract %14[] : tensor<i64>
      %15 = arith.subi %extracted_3, %arg10 : i64
      %16 = arith.addi %15, %extracted : i64
      %17 = arith.addi %16, %arg8 : i64
      memref.store %17, %arg6[%c0] : memref<4xi64>
      scf.yield %12 : i64
    }
    return %6, %8#0, %8#1, %8#3, %8#3, %8#4, %8#2 : i64, i64, i64, i64, i64, tensor<1x16x1x4xi64>, tensor<1x4x1xi64>
  }
}
