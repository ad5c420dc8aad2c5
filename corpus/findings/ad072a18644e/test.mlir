// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>) {
    %0 = arith.andi %arg1, %arg0 : tensor<2x2x2xi32>
    return
  }
}
