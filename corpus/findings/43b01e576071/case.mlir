// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2264930861
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 7 : index}, %arg3: index {regionfuzz.value = 0 : index}) {
    %idx2 = index.constant 2
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %arg2 to %arg3 step %idx2 {
      memref.store %arg1, %arg0[%c0] : memref<2xindex>
    } {regionfuzz.target}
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
