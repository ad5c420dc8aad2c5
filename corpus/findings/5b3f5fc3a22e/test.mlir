// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64, %arg1: tensor<?x?x?x1xf64>, %arg2: tensor<1x2xf64>, %arg3: tensor<2x1xf64>, %arg4: index) -> tensor<?x?x?x1xf64> {
    %c0 = arith.constant 0 : index
    %transposed = linalg.transpose ins(%arg3 : tensor<2x1xf64>) outs(%arg2 : tensor<1x2xf64>) permutation = [1, 0] 
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [%arg4, 1] into %arg1 : tensor<1x2xf64> -> tensor<?x?x?x1xf64>
    %inserted = tensor.insert %arg0 into %pack[%c0, %c0, %c0, %c0] : tensor<?x?x?x1xf64>
    return %inserted : tensor<?x?x?x1xf64>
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
