// regionfuzz: version=1 subject=mlir/math-expand-ops seed=4118550110
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.asin %cst : f32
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
