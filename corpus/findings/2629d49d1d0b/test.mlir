// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2xi16>) -> tensor<2x2x2xi8> {
    %0 = arith.trunci %arg0 : tensor<2x2x2xi16> to tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
}
