// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: i64, %arg2: tensor<2x2xi64>, %arg3: tensor<2x2xi32>) -> tensor<2x2xi64> {
    %0 = linalg.fill ins(%arg0 : i32) outs(%arg3 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.copy ins(%0 : tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi64>) -> tensor<2x2xi64>
    return %1 : tensor<2x2xi64>
  }
}
