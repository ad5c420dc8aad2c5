// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=1770668870
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<() -> ()>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: i32, %arg2: i32, %arg3: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg0, %arg0 : tensor<i32>, tensor<i32>) outs(%arg3 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = scf.execute_region -> i32 {
        scf.yield %in_0 : i32
      }
      %2 = arith.subi %arg1, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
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
