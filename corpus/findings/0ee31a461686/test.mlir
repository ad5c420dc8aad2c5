// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-scalar-vector-transfer-lowering))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0] : vector<1xi32>, memref<1xi32> } : vector<1xi1>
    return
  }
}
