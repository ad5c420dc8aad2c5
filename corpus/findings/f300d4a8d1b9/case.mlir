// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1015402962
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?xi32>, %arg2: tensor<?x?xf64>, %arg3: tensor<?x?xf64>, %arg4: f64, %arg5: index) -> tensor<?x?xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, %arg5] [1, 1] : tensor<2x2xi32> to tensor<2x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %extracted_slice : tensor<?x?xi32>, tensor<2x?xi32>) outs(%arg2 : tensor<?x?xf64>) {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      linalg.yield %arg4 : f64
    } -> tensor<?x?xf64>
    %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<?x?xf64>) outs(%arg3 : tensor<?x?xf64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %in : f64
    } -> tensor<?x?xf64>
    return %1 : tensor<?x?xf64>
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
