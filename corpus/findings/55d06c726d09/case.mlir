// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3288028604
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x3x3x2xi32> {regionfuzz.value = dense<1> : tensor<2x3x3x2xi32>}, %arg1: tensor<2x3x3x2xi32> {regionfuzz.value = dense<1> : tensor<2x3x3x2xi32>}, %arg2: tensor<1x?xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}) -> tensor<2x3x3x2xi32> {
    %cast = tensor.cast %arg0 : tensor<2x3x3x2xi32> to tensor<?x?x3x2xi32>
    %0 = linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%cast, %arg2 : tensor<?x?x3x2xi32>, tensor<1x?xi32>) outs(%arg1 : tensor<2x3x3x2xi32>) -> tensor<2x3x3x2xi32>
    return %0 : tensor<2x3x3x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
