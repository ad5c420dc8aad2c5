// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x11x2xi32>, %arg1: tensor<1x6xi32>) -> tensor<1x11x2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg1 low[0, 3] high[0, 2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c1_i32 : i32
    } : tensor<1x6xi32> to tensor<1x11xi32>
    %inserted_slice = tensor.insert_slice %padded into %arg0[%c0, 0, 0] [1, 11, 1] [2, 1, 1] : tensor<1x11xi32> into tensor<1x11x2xi32>
    return %inserted_slice : tensor<1x11x2xi32>
  }
}
