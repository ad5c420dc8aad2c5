// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1885252895
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32) {
        scf.yield %arg3, %arg5 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    } {regionfuzz.target}
    return %0#0 : i32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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
