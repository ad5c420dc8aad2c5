// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=2454742038
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f5(%arg0: tensor<2x2x2xi32>, %arg1: i32, %arg2: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %c1_i32, %cst : tensor<2x2x2xi32>, i32, tensor<2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
