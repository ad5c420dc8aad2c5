// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1436275964
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: tensor<4x2xi32>) -> tensor<?x4xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<4x2xi32> -> tensor<?xi32>
    %c2 = arith.constant 2 : index
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [%c2, 4] : tensor<?xi32> into tensor<?x4xi32>
    return %expanded : tensor<?x4xi32>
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
