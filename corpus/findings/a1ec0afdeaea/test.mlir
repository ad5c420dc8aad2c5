// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x4xi16>, %arg1: tensor<?x2xi16>) -> tensor<?x2xi16> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x4xi16> into tensor<8xi16>
    %pack = linalg.pack %collapsed inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<8xi16> -> tensor<?x2xi16>
    return %pack : tensor<?x2xi16>
  }
}
