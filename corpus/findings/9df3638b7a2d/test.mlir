// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<2x2x2xi32>, %arg1: memref<2x2x1x1x2xi32>) {
    linalg.broadcast ins(%arg0 : memref<2x2x2xi32>) outs(%arg1 : memref<2x2x1x1x2xi32>) dimensions = [2, 3]  {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
