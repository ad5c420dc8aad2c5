// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<4x8xi32>, %arg1: tensor<4x8xi32>, %arg2: tensor<?x2x4x2xi32>, %arg3: tensor<?x2x4x2xi32>) -> tensor<?x2x4x2xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<4x8xi32>) outs(%arg1 : tensor<4x8xi32>) permutation = [0, 1] 
    %pack = linalg.pack %transposed inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %arg3 : tensor<4x8xi32> -> tensor<?x2x4x2xi32>
    %0 = scf.for %arg4 = %c0 to %c2 step %c2 iter_args(%arg5 = %pack) -> (tensor<?x2x4x2xi32>) {
      scf.yield %arg2 : tensor<?x2x4x2xi32>
    }
    return %0 : tensor<?x2x4x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}
