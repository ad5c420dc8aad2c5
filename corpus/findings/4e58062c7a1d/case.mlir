// regionfuzz: version=1 subject=mlir/math-expand-ops seed=685978342
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}) -> f32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = math.fpowi %arg0, %c-3_i32 : f32, i32
    return %0 : f32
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
