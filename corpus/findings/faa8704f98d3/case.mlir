// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1050773801
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xf64>, %arg1: tensor<2x2x?x2xf64>, %arg2: index, %arg3: tensor<2x?x2x2xf64>) -> tensor<2x2x?x2xf64> {
    %cst = arith.constant dense<-1.000000e+00> : tensor<2xf32>
    %cst_0 = arith.constant dense<5.000000e+00> : tensor<2x2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst_0, %cst : tensor<2x2xf32>, tensor<2xf32>) outs(%arg0 : tensor<?x?xf64>) {
    ^bb0(%in: f32, %in_1: f32, %out: f64):
      linalg.yield %out : f64
    } -> tensor<?x?xf64>
    %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg3 : tensor<?x?xf64> -> tensor<2x?x2x2xf64>
    %inserted_slice = tensor.insert_slice %pack into %arg1[%c0, %c1, %c0, 0] [2, %arg2, 2, 2] [1, 1, 1, 1] : tensor<2x?x2x2xf64> into tensor<2x2x?x2xf64>
    return %inserted_slice : tensor<2x2x?x2xf64>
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
