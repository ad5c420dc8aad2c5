// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078583509
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: i1 {regionfuzz.value = true}, %arg2: index {regionfuzz.value = 9 : index}) -> i1 {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %c14 = arith.constant 14 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %true = arith.constant true
    %0 = scf.for %arg3 = %c3 to %c14 step %c2 iter_args(%arg4 = %true) -> (i1) {
      %1 = arith.andi %arg3, %arg2 : index
      %2 = arith.addi %1, %c-3 : index
      %3 = scf.for %arg5 = %2 to %c-1 step %c2 iter_args(%arg6 = %arg0) -> (i1) {
        scf.yield %arg1 : i1
      } {regionfuzz.target}
      scf.yield %3 : i1
    }
    return %0 : i1
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
