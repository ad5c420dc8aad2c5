// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3814801374
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 3.500000e+00 : f32}) -> f32 {
    %cst = arith.constant 1.000000e+30 : f32
    %cst_0 = arith.constant 1.000000e+30 : f32
    %0 = math.fma %arg0, %cst, %cst_0 : f32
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
