// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2404558082
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 1 : index}) {
    %idx0 = index.constant 0
    %c20 = arith.constant 20 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg2 = %idx0 to %c20 step %c2 {
      %0 = arith.addi %arg2, %c-3 : index
      scf.for %arg3 = %idx0 to %0 step %c2_0 {
        %1 = memref.load %arg0[%idx0] : memref<2xindex>
        %2 = arith.subi %1, %arg1 : index
        memref.store %2, %arg0[%idx0] : memref<2xindex>
      } {regionfuzz.target}
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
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
