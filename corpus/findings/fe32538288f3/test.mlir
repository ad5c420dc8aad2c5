// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (i1, i1) {
      %1:2 = scf.for %arg5 = %c0_i8 to %c3_i8 step %c1_i8 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i1, i1)  : i8 {
        %c0_i8_0 = arith.constant 0 : i8
        %c1_i8_1 = arith.constant 1 : i8
        %c1_i8_2 = arith.constant 1 : i8
        %2 = scf.for %arg8 = %c0_i8_0 to %c1_i8_1 step %c1_i8_2 iter_args(%arg9 = %arg5) -> (i8)  : i8 {
          scf.yield %arg1 : i8
        }
        %true = arith.constant true
        %true_3 = arith.constant true
        scf.yield %true, %true_3 : i1, i1
      }
      scf.yield %1#0, %1#1 : i1, i1
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
