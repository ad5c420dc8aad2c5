// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4065736015
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f19(%arg0: memref<1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi32>}, %arg1: memref<2x1x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x1x2xi32>}, %arg2: memref<1x1x1x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x2xi32>}, %arg3: i32 {regionfuzz.value = 0 : i32}) {
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : memref<1x1x1x2xi32>, memref<2x1x1x2xi32>) outs(%arg0 : memref<1x2x1x1xi32>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 3, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
