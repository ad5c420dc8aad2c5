// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2668724198
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0x7FF0000000000000 : f64}) -> f64 {
    %cst = arith.constant 0x7FF8000000000000 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0 = math.powf %cst, %cst_0 : f64
    %1 = math.atan2 %0, %arg0 : f64
    %c-2_i32 = arith.constant -2 : i32
    %2 = math.fpowi %1, %c-2_i32 : f64, i32
    return %2 : f64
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
