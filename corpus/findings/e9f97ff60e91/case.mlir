// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2190517334
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: memref<1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}, %arg1: i32 {regionfuzz.value = -1 : i32}, %arg2: vector<1xi32> {regionfuzz.value = dense<5> : tensor<1xi32>}) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg4 = %arg2) -> (vector<1xi32>)  : i32 {
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1 {permutation_map = #map} : memref<1x1xi32>, vector<2xi32>
      %cst = arith.constant dense<0> : vector<2xi32>
      %2 = arith.muli %1, %cst : vector<2xi32>
      vector.transfer_write %2, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, memref<1x1xi32>
      %3 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
      scf.yield %3 : vector<1xi32>
    }
    return %0 : vector<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
