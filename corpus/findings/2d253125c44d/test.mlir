// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm{allow-pattern-rollback=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0() -> tensor<4x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<8x2xi32>
    %expanded = tensor.expand_shape %cst [[0, 1], [2]] output_shape [4, 2, 2] : tensor<8x2xi32> into tensor<4x2x2xi32>
    return %expanded : tensor<4x2x2xi32>
  }
}
