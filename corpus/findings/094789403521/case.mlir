// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2100792113
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: tensor<f64> {regionfuzz.value = dense<1.250000e+00> : tensor<f64>}, %arg1: f64 {regionfuzz.value = -1.750000e+00 : f64}, %arg2: tensor<?xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf64>}) -> tensor<f64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %reduced = linalg.reduce ins(%arg2 : tensor<?xf64>) outs(%arg0 : tensor<f64>) dimensions = [0] 
      (%in: f64, %init: f64) {
        linalg.yield %arg1 : f64
      }
    return %arg0 : tensor<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
