// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=4135642461
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x3x3x3xbf16> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]]> : tensor<1x3x3x3xbf16>}, %arg1: vector<2x1x3xbf16> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00]]]> : tensor<2x1x3xbf16>}) -> tensor<1x3x3x3xbf16> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c1, %c0, %c0] {in_bounds = [false, true, true]} : vector<2x1x3xbf16>, tensor<1x3x3x3xbf16>
    return %0 : tensor<1x3x3x3xbf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
