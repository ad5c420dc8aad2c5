// regionfuzz: version=1 subject=mlir/math-expand-ops seed=156118428
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.extf %cst : bf16 to f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %1 = math.powf %0, %cst_0 : f32
    %2 = math.round %1 : f32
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
