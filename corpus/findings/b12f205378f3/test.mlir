// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f2() {
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    scf.for %arg0 = %idx0 to %idx2 step %c1 {
      scf.forall (%arg1) in (2) {
        %0 = scf.for %arg2 = %idx0 to %c1 step %c1 iter_args(%arg3 = %c1_0) -> (index) {
          scf.yield %arg3 : index
        }
      }
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
