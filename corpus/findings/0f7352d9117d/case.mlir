// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=2537281901
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x1x1xi16> {regionfuzz.value = dense<-4> : tensor<1x1x1xi16>}, %arg1: tensor<1x1x1xf32> {regionfuzz.value = dense<-7.500000e-01> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<1x1x1xi16>, tensor<1x1x1xi16>) outs(%arg1 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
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
