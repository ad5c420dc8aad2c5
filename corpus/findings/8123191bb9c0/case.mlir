// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3411432613
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) {
    affine.parallel (%arg1) = (0) to (10) step (2) {
      %alloca = memref.alloca() : memref<2x2xi32>
      memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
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
