// regionfuzz: version=1 subject=mlir/math-expand-ops seed=166811524
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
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
