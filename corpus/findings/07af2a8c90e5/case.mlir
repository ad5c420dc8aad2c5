// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2978882418
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant 1.500000e+00 : f32
    %0 = math.atan2 %cst, %cst_0 : f32
    %cst_1 = arith.constant -9.99999998E+18 : f32
    %1 = math.powf %0, %cst_1 : f32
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
