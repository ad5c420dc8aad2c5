// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: tensor<2xi32>) {
    %cst = arith.constant dense<> : tensor<0xi32>
    %concat = tensor.concat dim(0) %arg0, %cst : (tensor<2xi32>, tensor<0xi32>) -> tensor<2xi32>
    return
  }
}
