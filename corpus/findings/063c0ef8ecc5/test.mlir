// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{full-unroll=true})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: vector<2x2x2xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<2x2x2xi32>
    vector.mask %arg1 { vector.transfer_write %cst, %arg0[%c0, %c1, %c0] {in_bounds = [true, true, false]} : vector<2x2x2xi32>, memref<2x2x2xi32> } : vector<2x2x2xi1>
    return
  }
}
