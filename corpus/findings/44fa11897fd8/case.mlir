// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3019179334
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -2.000000e+00 : f32
    %0 = math.exp %cst : f32
    %1 = math.log %0 : f32
    %cst_0 = arith.constant 0x4B800000 : f32
    %2 = math.powf %1, %cst_0 : f32
    return %2 : f32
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
