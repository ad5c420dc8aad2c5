// regionfuzz: version=1 subject=mlir/convert-complex-to-rocdl-library-calls seed=144810937
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: complex<f64> {regionfuzz.value = dense<[5055640609639927018, 4715268810125344768]> : tensor<2xi64>}) -> complex<f64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = complex.constant [-1.000000e+19, -1.000000e+19] : complex<f64>
    %0 = complex.add %cst, %arg0 : complex<f64>
    %1 = complex.sub %0, %arg0 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
