// regionfuzz: version=1 subject=mlir/test-vector-extract-strided-slice-lowering seed=1204488026
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2x2x5xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]], [[1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]]]> : tensor<2x2x5xf64>}) -> vector<1x2x5xf64> {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]> : vector<1x2x2xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 3], strides = [1, 1, 1]} : vector<1x2x2xf64> into vector<2x2x5xf64>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2x5xf64> to vector<1x2x5xf64>
    return %1 : vector<1x2x5xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-extract-strided-slice-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
