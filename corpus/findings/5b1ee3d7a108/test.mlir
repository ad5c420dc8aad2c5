// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<4x4x8xi32>, %arg1: i32, %arg2: memref<4x?x?xi32>, %arg3: index, %arg4: index) {
    %subview = memref.subview %arg0[0, 0, 0] [4, %arg4, %arg3] [1, 2, 1] : memref<4x4x8xi32> to memref<4x?x?xi32, strided<[32, 16, 1]>>
    linalg.map ins(%subview : memref<4x?x?xi32, strided<[32, 16, 1]>>) outs(%arg2 : memref<4x?x?xi32>) {target}
      (%in: i32, %init: i32) {
        linalg.yield %arg1 : i32
      }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
