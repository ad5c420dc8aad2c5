// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: vector<2xi1>, %arg2: memref<2xi32, strided<[2]>>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c0], %arg0 : memref<2xi32, strided<[2]>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}
