// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x2xi8>, %arg1: i32, %arg2: tensor<?x?xi32>, %arg3: i32, %arg4: tensor<2x?xi8>) {
    %c-3_i32 = arith.constant -3 : i32
    %cast = tensor.cast %arg0 : tensor<1x2xi8> to tensor<?x?xi8>
    %0 = linalg.quantized_matmul {target} ins(%cast, %arg4, %c-3_i32, %arg1 : tensor<?x?xi8>, tensor<2x?xi8>, i32, i32) outs(%arg2 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
