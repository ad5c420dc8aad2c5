// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg3) -> (index) {
        affine.yield %arg1 : index
      }
      %1 = arith.addi %arg0, %0 : index
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
