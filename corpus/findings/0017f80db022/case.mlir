// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @main() -> complex<f64> {
    %cst = arith.constant 3.500000e+00 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0 = complex.create %cst, %cst_0 : complex<f64>
    %cst_1 = complex.constant [0.000000e+00, 0.000000e+00] : complex<f64>
    %1 = complex.add %0, %cst_1 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
