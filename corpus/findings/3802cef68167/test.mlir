// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: vector<2x2xi1>, %arg2: vector<2x2xi8>) -> tensor<2x?xi8> {
    %cast = tensor.cast %arg0 : tensor<2x2xi8> to tensor<2x?xi8>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_write %arg2, %cast[%c0, %c0_0] {in_bounds = [true, false]} : vector<2x2xi8>, tensor<2x?xi8> } : vector<2x2xi1> -> tensor<2x?xi8>
    return %0 : tensor<2x?xi8>
  }
}
