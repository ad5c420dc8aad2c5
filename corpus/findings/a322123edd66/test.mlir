// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fuse-elementwise-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x?xi16>) -> tensor<2xi16> {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<2x?xi16> into tensor<?xi16>
    %padded = tensor.pad %collapsed low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i16
    } : tensor<?xi16> to tensor<2xi16>
    return %padded : tensor<2xi16>
  }
}
