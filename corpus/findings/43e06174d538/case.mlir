// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2682565754
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<f64> {regionfuzz.value = dense<0xFFF0000000000000> : tensor<f64>}, %arg1: memref<f64> {regionfuzz.value = dense<-0.000000e+00> : tensor<f64>}) {
    linalg.ceil ins(%arg0 : memref<f64>) outs(%arg1 : memref<f64>)
    return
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
