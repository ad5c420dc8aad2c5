// regionfuzz: version=1 subject=mlir/transform-interpreter seed=211040199
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = -4 : index}) {
    %c3 = arith.constant 3 : index
    %c-3 = arith.constant -3 : index
    scf.for %arg4 = %c-3 to %arg3 step %c3 {
      memref.store %arg1, %arg0[%arg2] : memref<2xi32>
    } {regionfuzz.target}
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
