// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2439849752
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 8 : i32}, %arg1: tensor<2x2x4x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x4x2xi32>}, %arg2: tensor<2x2x1x?xi8> {regionfuzz.value = dense<0> : tensor<2x2x1x2xi8>}, %arg3: tensor<?x2x4x4xi8> {regionfuzz.value = dense<0> : tensor<2x2x4x4xi8>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x4x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg3, %arg2, %arg0, %c1_i32 : tensor<?x2x4x4xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg1 : tensor<2x2x4x2xi32>) -> tensor<2x2x4x2xi32>
    return %0 : tensor<2x2x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4] {padding_dimensions = [3], padding_values = [0 : i8, 0 : i8, 0 : i32, 0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %padded tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
