// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: index, %arg3: i8, %arg4: tensor<2x?x2x?xi8>) -> tensor<2x?x2x?xi8> {
    %c7_i8 = arith.constant 7 : i8
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2xi8>) outs(%arg1 : tensor<2x2xi8>) permutation = [0, 1] 
    %pack = linalg.pack %transposed padding_value(%c7_i8 : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg2] into %arg4 : tensor<2x2xi8> -> tensor<2x?x2x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%pack : tensor<2x?x2x?xi8>) outs(%pack : tensor<2x?x2x?xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x?x2x?xi8>
    return %0 : tensor<2x?x2x?xi8>
  }
}
