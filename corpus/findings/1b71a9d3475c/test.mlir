// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i1) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0:2 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %c1_i32, %arg5 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg6 = %c0_i32 to %c4_i32 step %c1_i32_0 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i32, i32)  : i32 {
        %2 = scf.if %arg2 -> (i32) {
          scf.yield %arg1 : i32
        } else {
          scf.yield %arg6 : i32
        }
        scf.yield %arg7, %arg7 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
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
