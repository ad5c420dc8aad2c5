// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf64>, %arg1: memref<?x2xf64, strided<[16, 1]>>, %arg2: vector<2x1xi1>, %arg3: vector<1x2xi1>) -> (vector<1x2xf64>, vector<1x2xf64>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0x4170000010000000 : f64
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %cst {in_bounds = [true, true]} : memref<?x2xf64, strided<[16, 1]>>, vector<1x2xf64> } : vector<1x2xi1> -> vector<1x2xf64>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %cst_2 = arith.constant 5.000000e-01 : f64
    %1 = vector.transfer_read %arg0[%c0_0, %c0_1], %cst_2, %arg2 {in_bounds = [true, true], permutation_map = #map} : memref<2x2xf64>, vector<1x2xf64>
    return %1, %0 : vector<1x2xf64>, vector<1x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
      } : !transform.any_op
      transform.yield 
    }
  }
}
