// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: tensor<4x2xi32>) -> tensor<?x4xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<4x2xi32> -> tensor<?xi32>
    %c2 = arith.constant 2 : index
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [%c2, 4] : tensor<?xi32> into tensor<?x4xi32>
    return %expanded : tensor<?x4xi32>
  }
}
