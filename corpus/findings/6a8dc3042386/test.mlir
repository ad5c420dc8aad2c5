// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x1x2xi32>) -> tensor<?x2x1x2xi32> {
    %c11_i32 = arith.constant 11 : i32
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[%c0, 0, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %c11_i32 : i32
    } : tensor<2x2x1x2xi32> to tensor<?x2x1x2xi32>
    return %padded : tensor<?x2x1x2xi32>
  }
}
