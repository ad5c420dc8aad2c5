// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1852982199
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x1x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x1x2x2xi8>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i32 {regionfuzz.value = 5 : i32}, %arg4: index {regionfuzz.value = 0 : index}, %arg5: tensor<?x2x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x2x2xi32>}, %arg6: tensor<?x2x2x?x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi8>}) -> tensor<?x2x1x2x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 0] [2, 2, %arg4, 2, 2] [1, 1, 1, 1, 1] : tensor<2x2x1x2x2xi8> to tensor<2x2x?x2x2xi8>
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg6, %extracted_slice, %arg1, %arg2 : tensor<?x2x2x?x2xi8>, tensor<2x2x?x2x2xi8>, i32, i32) outs(%arg5 : tensor<?x2x1x2x2xi32>) -> tensor<?x2x1x2x2xi32>
    return %0 : tensor<?x2x1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwgc_gfhwc_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 3, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
