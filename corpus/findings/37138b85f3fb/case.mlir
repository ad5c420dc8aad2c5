// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1217398986
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f64 {
    %cst = arith.constant 1.000000e+19 : f64
    %0 = math.exp %cst : f64
    %1 = math.ceil %0 : f64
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
