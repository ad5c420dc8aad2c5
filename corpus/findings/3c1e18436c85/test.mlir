// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.xori %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
}
