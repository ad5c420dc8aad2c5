// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-transfer-unrolling-patterns))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi32>) -> vector<2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c4_i32 = arith.constant 4 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0_0, %c0_1, %c0_2], %c4_i32 {in_bounds = [true, true, true], permutation_map = #map} : tensor<2x2x2x2xi32>, vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
}
