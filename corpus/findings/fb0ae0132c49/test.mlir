// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i8> into tensor<1xi8>
    %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xi8> -> tensor<1x1xi8>
    return %pack : tensor<1x1xi8>
  }
}
