// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() -> tensor<2x2xi1> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %0 = arith.cmpi sgt, %cst, %cst_0 : tensor<2x2xi32>
    return %0 : tensor<2x2xi1>
  }
}
