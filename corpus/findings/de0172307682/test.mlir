// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x4x4xi16>, %arg1: index, %arg2: tensor<1x1x2xi16>, %arg3: index) -> tensor<2x4x4xi16> {
    %c0 = arith.constant 0 : index
    %c0_i16 = arith.constant 0 : i16
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg2 low[0, 0, 0] high[0, 0, %c0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %c0_i16 : i16
    } {target} : tensor<1x1x2xi16> to tensor<1x1x?xi16>
    %inserted_slice = tensor.insert_slice %padded into %arg0[%arg1, 2, %c1] [1, 1, %arg3] [1, 1, 1] : tensor<1x1x?xi16> into tensor<2x4x4xi16>
    return %inserted_slice : tensor<2x4x4xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
