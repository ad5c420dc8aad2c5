// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: vector<2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    vector.store %arg0, %arg1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
    return
  }
}
