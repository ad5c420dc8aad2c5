// regionfuzz: version=1 subject=mlir/math-expand-ops seed=118929221
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.floor %cst : f32
    %1 = math.powf %0, %0 : f32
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
