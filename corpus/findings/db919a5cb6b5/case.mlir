// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=563107887
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: complex<f64> {regionfuzz.value = dense<[-4503599627370496, 4607182418800017408]> : tensor<2xi64>}) -> complex<f64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = complex.constant [0.000000e+00, 2.000000e+00] : complex<f64>
    %0 = complex.sub %cst, %arg0 : complex<f64>
    %1 = complex.add %0, %arg0 : complex<f64>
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
