// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2195636975
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.250000e+00 : f64}) -> vector<2xf64> {
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]]> : tensor<2x7xf64>
    %0 = vector.transfer_read %cst[%c2, %c5], %arg0 {permutation_map = #map} : tensor<2x7xf64>, vector<2xf64>
    return %0 : vector<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
