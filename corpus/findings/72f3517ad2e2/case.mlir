// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1381154342
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f64 {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = math.log1p %cst : f64
    %1 = math.asinh %0 : f64
    return %1 : f64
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
