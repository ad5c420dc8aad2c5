// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=1163536351
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<2x?xi32>, %arg4: index, %arg5: index, %arg6: index, %arg7: i32, %arg8: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg8 : tensor<2x2xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg7 : i32
    } -> tensor<2x2xi32>
    %padded = tensor.pad %0 low[%c0, 1] high[2, %arg4] {
    ^bb0(%arg9: index, %arg10: index):
      tensor.yield %arg0 : i32
    } : tensor<2x2xi32> to tensor<?x?xi32>
    %inserted_slice = tensor.insert_slice %arg3 into %padded[%arg6, 1] [2, %arg5] [1, 1] : tensor<2x?xi32> into tensor<?x?xi32>
    return %inserted_slice : tensor<?x?xi32>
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
