// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) -> vector<2x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 : memref<2x2xi8>, vector<2x2xi8>
    return %0 : vector<2x2xi8>
  }
}
