// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=3218020538
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<4x4xi32>, %arg2: i32, %arg3: index) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<4x4xi32>
    %padded = tensor.pad %0 low[0, %c0] high[3, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : i32
    } : tensor<4x4xi32> to tensor<7x?xi32>
    %padded_0 = tensor.pad %padded low[0, 0] high[%arg3, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg2 : i32
    } : tensor<7x?xi32> to tensor<?x?xi32>
    return %padded_0 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
