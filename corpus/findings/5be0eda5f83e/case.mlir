// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1918470793
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %false = arith.constant false
    %cst_0 = arith.constant -2.500000e+00 : f32
    %0 = arith.select %false, %cst_0, %cst : f32
    %1 = math.tanh %0 : f32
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
