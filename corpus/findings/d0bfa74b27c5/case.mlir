// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3800115903
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<4x6xi32> {regionfuzz.value = dense<0> : tensor<4x6xi32>}, %arg1: tensor<24xi32> {regionfuzz.value = dense<0> : tensor<24xi32>}, %arg2: tensor<2x2x2x3xi32> {regionfuzz.value = dense<[[[[2147483647, 0, -2147483647], [-2147483648, -2147483647, 1609776086]], [[9, -1099180851, 4], [127, -1894768800, 1436288470]]], [[[255, -2147483648, -2147483642], [3, -2147483647, -1321776911]], [[-349210295, -1688858931, -309894725], [412845188, 1, 1]]]]> : tensor<2x2x2x3xi32>}, %arg3: tensor<4x6xi32> {regionfuzz.value = dense<0> : tensor<4x6xi32>}, %arg4: tensor<24xi32> {regionfuzz.value = dense<0> : tensor<24xi32>}) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg0 : tensor<2x2x2x3xi32> -> tensor<4x6xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [6] into %arg4 : tensor<4x6xi32> -> tensor<24xi32>
    %pack = linalg.pack %unpack_0 inner_dims_pos = [0] inner_tiles = [6] into %arg3 : tensor<24xi32> -> tensor<4x6xi32>
    %unpack_1 = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [6] into %arg1 {regionfuzz.target} : tensor<4x6xi32> -> tensor<24xi32>
    return %unpack_1 : tensor<24xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
