// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: index) {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    vector.mask %0 { vector.transfer_write %arg1, %arg0[%arg2] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
}
