// regionfuzz: version=1 subject=mlir/transform-interpreter seed=788361560
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    return
  ^bb1:  // pred: ^bb1
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb1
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
