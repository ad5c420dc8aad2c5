// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2090995422
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi32>) {
    return
  ^bb1:  // no predecessors
    %alloca = memref.alloca() : memref<2x2xi32>
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    memref.copy %alloca, %arg0 : memref<2x2xi32> to memref<2x2xi32>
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
