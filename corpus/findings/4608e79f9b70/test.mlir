// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %cst = arith.constant dense<> : tensor<1x0xf32>
    %concat = tensor.concat dim(1) %arg0, %cst : (tensor<1x2xf32>, tensor<1x0xf32>) -> tensor<1x2xf32>
    return %concat : tensor<1x2xf32>
  }
}
