// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3744904382
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 9.99999998E+18 : f32
    %0 = math.expm1 %cst : f32
    %1 = math.ceil %0 : f32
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
