// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi32> {
    %0 = arith.extsi %arg0 : tensor<2xi8> to tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
