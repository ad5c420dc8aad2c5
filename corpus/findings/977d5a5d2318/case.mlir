// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=4011030031
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xf64>, %arg2: i32, %arg3: f64) -> tensor<2x2xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1, %arg0 : tensor<2x2xf64>, tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: f64, %out_0: i32):
      %1 = arith.sitofp %in : i32 to f64
      %2 = arith.muli %out_0, %arg2 : i32
      linalg.yield %arg3, %2 : f64, i32
    } -> (tensor<2x2xf64>, tensor<2x2xi32>)
    return %0#0 : tensor<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
