// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3062129919
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> f64 {
    %cst = arith.constant -5.000000e-01 : f64
    %0 = math.sinh %cst : f64
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %1 = math.powf %0, %cst_0 : f64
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
