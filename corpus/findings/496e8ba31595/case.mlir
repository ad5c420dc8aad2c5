// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3998277351
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) {
    affine.parallel (%arg1, %arg2) = (0, 0) to (2, 3) {
      %alloca = memref.alloca() : memref<i32>
      affine.store %arg0, %alloca[] : memref<i32>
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
