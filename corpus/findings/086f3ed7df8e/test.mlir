// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f5(%arg0: memref<1x2x2xi8>, %arg1: index) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.load %arg0[%c0, %c1, %c0] : memref<1x2x2xi8>, vector<4x2xi8>
    %1 = arith.remui %arg1, %c2 : index
    %2 = vector.extract %0[3, %1] : i8 from vector<4x2xi8>
    return %2 : i8
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_mem_ops
      } : !transform.any_op
      transform.yield 
    }
  }
}
