// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2132596176
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = math.asin %cst : f32
    %cst_0 = arith.constant 0x4B000001 : f32
    %1 = math.powf %0, %cst_0 : f32
    return %1 : f32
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
