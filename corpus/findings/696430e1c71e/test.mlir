// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
    %0 = arith.addi %arg0, %arg1 : tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}
