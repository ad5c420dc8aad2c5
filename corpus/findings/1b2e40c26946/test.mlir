// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<?x2xi16>) -> tensor<2x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?x2xi16> -> tensor<2xi16>
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [2, 1] : tensor<2xi16> into tensor<2x1xi16>
    return %expanded : tensor<2x1xi16>
  }
}
