// regionfuzz: version=1 subject=pipeline seed=1592273890
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: memref<3x6xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]]> : tensor<3x6xf32>}) -> vector<2x2xf32> {
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [3, 2, 3] : memref<3x6xf32> into memref<3x2x3xf32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %0 = vector.load %expand_shape[%c0, %c0_0, %c0_1] : memref<3x2x3xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
