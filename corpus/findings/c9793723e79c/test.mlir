// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi8> {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %0 = arith.subi %cst, %arg0 : tensor<2xi8>
    return %0 : tensor<2xi8>
  }
}
