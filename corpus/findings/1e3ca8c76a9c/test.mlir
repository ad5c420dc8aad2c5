// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: i8, %arg1: tensor<2xi8>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi8>) {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %1 = scf.for %arg4 = %c1_0 to %c1_1 step %c1_2 iter_args(%arg5 = %arg3) -> (tensor<2xi8>) {
        %extracted_slice = tensor.extract_slice %arg5[0] [2] [1] : tensor<2xi8> to tensor<2xi8>
        %c0_3 = arith.constant 0 : index
        %inserted = tensor.insert %arg0 into %extracted_slice[%c0_3] : tensor<2xi8>
        %inserted_slice = tensor.insert_slice %inserted into %arg5[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
        scf.yield %inserted_slice : tensor<2xi8>
      }
      scf.yield %1 : tensor<2xi8>
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %0 : !transform.any_op
      transform.yield 
    }
  }
}
