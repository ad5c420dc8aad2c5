// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<4x4xi8>) {
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg1 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (vector<4x4xi8>)  : i8 {
      %1 = vector.extract %arg2[3] : vector<4xi8> from vector<4x4xi8>
      scf.yield %arg0 : vector<4x4xi8>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
