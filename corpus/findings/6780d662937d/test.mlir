// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-transfer-unrolling-patterns))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: vector<4x2xi1>, %arg2: vector<2x4xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    vector.mask %arg1 { vector.transfer_write %arg2, %arg0[%c1, %c0] {in_bounds = [true, false], permutation_map = #map} : vector<2x4xf32>, memref<2x2xf32> } : vector<4x2xi1>
    return
  }
}
