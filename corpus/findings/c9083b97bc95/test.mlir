// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x1x2x2xi8>, %arg1: tensor<3x?x?x2x1xi8>) -> tensor<?x3x2x2xi8> {
    %c10_i8 = arith.constant 10 : i8
    %unpack = linalg.unpack %arg1 inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<3x?x?x2x1xi8> -> tensor<?x1x2x2xi8>
    %padded = tensor.pad %unpack nofold low[1, 0, 0, 0] high[1, 2, 0, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %c10_i8 : i8
    } : tensor<?x1x2x2xi8> to tensor<?x3x2x2xi8>
    return %padded : tensor<?x3x2x2xi8>
  }
}
