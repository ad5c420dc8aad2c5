// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg3 = %c-1 to %c-1 step %c1 {
      memref.store %arg1, %arg0[%arg2] : memref<2xi32>
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
}
