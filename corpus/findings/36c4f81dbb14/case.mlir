// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3764842997
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1xf64> {regionfuzz.value = dense<-5.000000e-01> : tensor<1xf64>}) -> tensor<1xf64> {
    %0 = linalg.ceil ins(%arg0 : tensor<1xf64>) outs(%arg0 : tensor<1xf64>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
