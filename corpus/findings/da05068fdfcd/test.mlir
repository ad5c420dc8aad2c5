// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2xi1>, %arg1: memref<?xi8, strided<[2], offset: 1>>) -> vector<2xi8> {
    %c0_i8 = arith.constant 0 : i8
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg0 { vector.transfer_read %arg1[%c0], %c0_i8 {in_bounds = [true]} : memref<?xi8, strided<[2], offset: 1>>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
    return %0 : vector<2xi8>
  }
}
