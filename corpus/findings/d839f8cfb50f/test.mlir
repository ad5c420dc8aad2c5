// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(tosa-arith-const-to-tosa-const))' %s \
// RUN: | mlir-opt

module {
  func.func @f0() -> tensor<2x0xf64> {
    %cst = arith.constant dense<> : tensor<2x0xf64>
    return %cst : tensor<2x0xf64>
  }
}
