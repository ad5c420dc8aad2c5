// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: tensor<2x1x1x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<2x1x1x1xi8> {
    %idx0 = index.constant 0
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, %idx0, 0, 0] [1, 1, 1, 1] [1, 2, 1, 1] : tensor<1x1xi8> into tensor<2x1x1x1xi8>
    return %inserted_slice : tensor<2x1x1x1xi8>
  }
}
