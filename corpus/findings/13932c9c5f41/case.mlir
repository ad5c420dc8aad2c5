// regionfuzz: version=1 subject=mlir/transform-interpreter seed=705985098
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<1> : tensor<2x2x2x2xi8>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<2x2x2x?xi32> {regionfuzz.value = dense<1> : tensor<2x2x2x1xi32>}, %arg3: tensor<2x2x1x?xi8> {regionfuzz.value = dense<1> : tensor<2x2x1x1xi8>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x2x?xi32> {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg3, %arg1, %arg1 : tensor<2x2x2x2xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg2 : tensor<2x2x2x?xi32>) -> tensor<2x2x2x?xi32>
    return %0 : tensor<2x2x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
