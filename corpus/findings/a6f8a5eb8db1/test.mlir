// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: i32, %arg1: index, %arg2: index, %arg3: tensor<?x?xi32>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<2x2xi32>
    %0 = scf.for %arg4 = %c1_0 to %c1 step %c1_1 iter_args(%arg5 = %cst) -> (tensor<2x2xi32>) {
      %padded = tensor.pad %arg3 nofold low[%arg1, %arg1] high[%arg1, %arg2] {
      ^bb0(%arg6: index, %arg7: index):
        tensor.yield %arg0 : i32
      } {target} : tensor<?x?xi32> to tensor<?x?xi32>
      %cast = tensor.cast %padded : tensor<?x?xi32> to tensor<2x2xi32>
      scf.yield %cast : tensor<2x2xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
      transform.yield 
    }
  }
}
