// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm{allow-pattern-rollback=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %cst = arith.constant 0.000000e+00 : f32
    %splat = tensor.splat %cst : tensor<2x2xf32>
    return
  }
}
