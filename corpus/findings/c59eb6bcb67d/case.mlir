// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=4021364014
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, -2147483648], [-2147483648, 0]]]> : tensor<1x2x2xi32>}, %arg1: tensor<1x1x2xi64> {regionfuzz.value = dense<[[[1668576577496173078, 129]]]> : tensor<1x1x2xi64>}, %arg2: tensor<1x1x2xi32> {regionfuzz.value = dense<[[[340937459, 0]]]> : tensor<1x1x2xi32>}) -> tensor<1x1x2xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg0 : tensor<1x1x2xi32>, tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2xi64>) -> tensor<1x1x2xi64>
    return %0 : tensor<1x1x2xi64>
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
