// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3392565899
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}) -> f32 {
    %cst = arith.constant -2.500000e+00 : f32
    %0 = math.tan %cst : f32
    %1 = math.cosh %0 : f32
    %cst_0 = arith.constant -9.99999998E+18 : f32
    %2 = math.copysign %1, %cst_0 : f32
    %3 = math.powf %2, %arg0 : f32
    return %3 : f32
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
