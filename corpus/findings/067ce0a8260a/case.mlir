// regionfuzz: version=1 subject=mlir/transform-interpreter seed=838389158
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<8x3xi32> {regionfuzz.value = dense<0> : tensor<8x3xi32>}, %arg1: tensor<4x3x2xi32> {regionfuzz.value = dense<[[[1, 0], [2147483647, -2147483642], [-2147483648, -2078437580]], [[-2147483648, 109937812], [0, 255], [-2147483648, 1]], [[-2147483648, 1574963691], [1, 128], [2, 0]], [[0, -919592329], [6, -2], [1, 257]]]> : tensor<4x3x2xi32>}) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 {regionfuzz.target2} : tensor<4x3x2xi32> -> tensor<8x3xi32>
    %cst = arith.constant dense<0> : tensor<24xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [3] into %cst {regionfuzz.target} : tensor<8x3xi32> -> tensor<24xi32>
    return %unpack_0 : tensor<24xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
