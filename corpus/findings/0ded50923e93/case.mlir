// regionfuzz: version=1 subject=mlir/math-expand-ops seed=613831156
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = math.powf %arg1, %arg0 : f64
    return %0 : f64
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
