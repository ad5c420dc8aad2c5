// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3680441941
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}, %arg1: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}) -> tensor<2x?x?xf64> {
    %0 = linalg.softmax {regionfuzz.target} dimension(2) ins(%arg1 : tensor<?x?x2xf64>) outs(%arg0 : tensor<2x?x?xf64>) -> tensor<2x?x?xf64>
    return %0 : tensor<2x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
