// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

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
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
      transform.yield 
    }
  }
}
