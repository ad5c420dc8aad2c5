// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: index) {
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %idx0 = index.constant 0
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg2 = %idx0 to %c6 step %c2 {
      affine.for %arg3 = 3 to %arg1 {
        %0 = scf.for %arg4 = %c1_i32 to %c4_i32 step %c4_i32 iter_args(%arg5 = %arg0) -> (i32)  : i32 {
          scf.yield %arg5 : i32
        }
      }
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 3 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
