// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1614549205
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: tensor<2x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x1xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x1x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    %1 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    return %1 : tensor<2x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
