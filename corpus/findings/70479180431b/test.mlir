// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: tensor<2x?x?xi8>) -> tensor<2x?x?xi8> {
    %0 = arith.xori %arg0, %arg0 : tensor<2x?x?xi8>
    return %0 : tensor<2x?x?xi8>
  }
}
