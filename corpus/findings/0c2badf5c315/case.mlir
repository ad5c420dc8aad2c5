// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=4011030031
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[8, 6], [9, 0]]> : tensor<2x2xi32>}, %arg1: tensor<2x1xi32> {regionfuzz.value = dense<[[1], [-1]]> : tensor<2x1xi32>}, %arg2: tensor<2x1xi64> {regionfuzz.value = dense<[[7], [0]]> : tensor<2x1xi64>}) -> tensor<2x1xi64> attributes {regionfuzz.environment = 2 : i64} {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>
    return %0 : tensor<2x1xi64>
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
