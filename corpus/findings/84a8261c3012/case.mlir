// regionfuzz: version=1 subject=mlir/math-expand-ops seed=342833129
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> f64 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = math.fpowi %arg0, %c-2_i32 : f64, i32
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
