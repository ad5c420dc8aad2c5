// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (-(d0 mod 4) >= 0)>
module {
  func.func @f0(%arg0: i16, %arg1: index) {
    affine.for %arg2 = 0 to 4 {
      affine.if #set(%arg1) {
        %c0_i16 = arith.constant 0 : i16
        %0 = affine.for %arg3 = 0 to 7 iter_args(%arg4 = %c0_i16) -> (i16) {
          affine.yield %arg0 : i16
        }
      }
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
