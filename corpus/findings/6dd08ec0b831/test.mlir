// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x?x?x2x1xi32>, %arg1: tensor<2x?xi32>) -> tensor<2x?x?x2x1xi32> {
    %c2 = arith.constant 2 : index
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [2, 1, %c2] : tensor<2x?xi32> into tensor<2x1x?xi32>
    %pack = linalg.pack %expanded inner_dims_pos = [2, 1] inner_tiles = [2, 1] into %arg0 : tensor<2x1x?xi32> -> tensor<2x?x?x2x1xi32>
    return %pack : tensor<2x?x?x2x1xi32>
  }
}
