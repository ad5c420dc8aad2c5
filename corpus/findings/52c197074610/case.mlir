// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3714526215
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = -1 : i32}) -> i32 {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-9223372036854775807 to %c1 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    } {regionfuzz.target}
    return %0 : i32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.promote_if_one_iteration %0 : !transform.any_op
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
