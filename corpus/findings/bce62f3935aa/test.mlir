// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    scf.for %arg0 = %c0 to %c6 step %c1 {
      scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %0 = arith.cmpi slt, %c12_i32, %arg1 : i32
      }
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
