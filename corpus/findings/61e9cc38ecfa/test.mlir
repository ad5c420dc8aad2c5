// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<i8>, %arg1: memref<2xi8>) {
    linalg.dot {target} ins(%arg1, %arg1 : memref<2xi8>, memref<2xi8>) outs(%arg0 : memref<i8>)
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.dot"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2] {create_named_contraction} : !transform.any_op
      transform.yield 
    }
  }
}
