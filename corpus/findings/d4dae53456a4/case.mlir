// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=2555523266
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x1xi8> {regionfuzz.value = dense<[[[-11], [24]], [[60], [9]]]> : tensor<2x2x1xi8>}, %arg1: tensor<2x1x1xi8> {regionfuzz.value = dense<[[[-1]], [[-122]]]> : tensor<2x1x1xi8>}, %arg2: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[2147483647], [6]], [[1322779804], [1]]]> : tensor<2x2x1xi32>}) -> tensor<2x2x1xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2x1xi8>, tensor<2x1x1xi8>) outs(%arg2 : tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
    return %0 : tensor<2x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
