// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: memref<2x2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.load %arg0[%c0, %c1, %c1] : memref<2x2x2xi32>, vector<2x2xi32>
    vector.store %0, %arg1[%c1, %c0] : memref<2x2xi32>, vector<2x2xi32>
    return
  }
}
