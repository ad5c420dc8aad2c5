// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=2089902519
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> f64 {
    %cst = arith.constant -5.000000e-01 : f64
    %0 = math.powf %arg0, %cst : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
