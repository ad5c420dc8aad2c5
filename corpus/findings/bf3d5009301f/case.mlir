// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1648512
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 3.000000e+00 : f64}, %arg1: vector<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}) -> f64 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<4xf64> into f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
