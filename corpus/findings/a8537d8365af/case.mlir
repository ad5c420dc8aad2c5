// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=747305938
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = -1.000000e-30 : f64}) -> complex<f64> {
    %0 = complex.create %arg0, %arg1 : complex<f64>
    %1 = complex.log1p %0 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
