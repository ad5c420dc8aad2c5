// regionfuzz: version=1 subject=mlir/transform-interpreter seed=981630726
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x4x4xi16>, %arg1: index, %arg2: tensor<1x1x2xi16>, %arg3: index) -> tensor<2x4x4xi16> {
    %c0 = arith.constant 0 : index
    %c0_i16 = arith.constant 0 : i16
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg2 low[0, 0, 0] high[0, 0, %c0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %c0_i16 : i16
    } {regionfuzz.target} : tensor<1x1x2xi16> to tensor<1x1x?xi16>
    %inserted_slice = tensor.insert_slice %padded into %arg0[%arg1, 2, %c1] [1, 1, %arg3] [1, 1, 1] : tensor<1x1x?xi16> into tensor<2x4x4xi16>
    return %inserted_slice : tensor<2x4x4xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
