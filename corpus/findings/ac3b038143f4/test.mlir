// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: tensor<2x2xi8>) -> tensor<2x2xi32> {
    %0 = arith.extui %arg0 : tensor<2x2xi8> to tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
}
