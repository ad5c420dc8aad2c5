// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2039677535
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f6(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<[[[-2, -1], [26, 7]]]> : tensor<1x2x2xi8>}, %arg1: tensor<1x2x1xi8> {regionfuzz.value = dense<[[[9], [4]]]> : tensor<1x2x1xi8>}, %arg2: tensor<1x2x1xf32> {regionfuzz.value = dense<[[[4.000000e+00], [2.500000e+00]]]> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> attributes {regionfuzz.environment = 4 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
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
