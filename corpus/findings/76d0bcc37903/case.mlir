// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1808109859
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x?xf64>, %arg2: tensor<2x?x?x?xf64>, %arg3: index) -> tensor<2x?x?x?xf64> {
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x?xf64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<2x?xf64>
    %pack = linalg.pack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%arg3, %c2] into %arg2 : tensor<2x?xf64> -> tensor<2x?x?x?xf64>
    return %pack : tensor<2x?x?x?xf64>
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
