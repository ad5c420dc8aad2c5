// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4182245813
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %c11 = arith.constant 11 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %c11) -> (index) {
      %1 = scf.for %arg3 = %arg2 to %c6 step %c2 iter_args(%arg4 = %arg2) -> (index) {
        scf.yield %c1_1 : index
      } {regionfuzz.target}
      %2 = memref.load %arg0[%c1] : memref<2xindex>
      %3 = arith.addi %2, %1 : index
      memref.store %3, %arg0[%c1] : memref<2xindex>
      scf.yield %c1_0 : index
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
