// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<2xi32>, %arg1: tensor<i32>, %arg2: tensor<1x2x?xi32>, %arg3: tensor<?x?xi32>, %arg4: tensor<2x2xi32>, %arg5: tensor<1x2x2x2xi32>) -> tensor<2x2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %arg0, %arg1 : tensor<?x?xi32>, tensor<2xi32>, tensor<i32>) outs(%arg2 : tensor<1x2x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x2x?xi32>
    %pack = linalg.pack %0 inner_dims_pos = [2] inner_tiles = [2] into %arg5 : tensor<1x2x?xi32> -> tensor<1x2x2x2xi32>
    %1:2 = scf.for %arg6 = %c3 to %c9 step %c2 iter_args(%arg7 = %pack, %arg8 = %cst) -> (tensor<1x2x2x2xi32>, tensor<2x2xi32>) {
      scf.yield %pack, %arg4 : tensor<1x2x2x2xi32>, tensor<2x2xi32>
    }
    return %1#1 : tensor<2x2xi32>
  }
}
