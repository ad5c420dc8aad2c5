// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-linalg)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<10x?xi32>, %arg1: index) {
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %padded = tensor.pad %arg0 low[%c6, %arg1] high[3, %arg1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c1_i32 : i32
    } : tensor<10x?xi32> to tensor<13x2xi32>
    return
  }
}
