// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x8x1xi8>, %arg1: i8, %arg2: index) -> tensor<?x11x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%arg2, 0, %c0] high[1, 3, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : i8
    } : tensor<1x8x1xi8> to tensor<?x11x?xi8>
    return %padded : tensor<?x11x?xi8>
  }
}
