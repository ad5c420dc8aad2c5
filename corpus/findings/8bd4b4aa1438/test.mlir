// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(canonicalize))' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<4x6x2xi32>) -> tensor<4x6x2xi32> {
    %c5 = arith.constant 5 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[2, 0, 1] [1, %c5, 1] [1, 1, 1] : tensor<1x?xi32> into tensor<4x6x2xi32>
    return %inserted_slice : tensor<4x6x2xi32>
  }
}
