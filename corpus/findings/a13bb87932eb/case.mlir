// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3289521218
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1() -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = math.acosh %cst : f32
    %c-2_i32 = arith.constant -2 : i32
    %1 = math.fpowi %0, %c-2_i32 : f32, i32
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
