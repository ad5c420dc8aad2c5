// regionfuzz: version=1 subject=mlir/memref-expand seed=1591473491
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}) -> vector<3xf64> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<4xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0], strides = [1]} : vector<4xf64> into vector<4xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2xf64>
    %1 = vector.insert_strided_slice %cst_0, %0 {offsets = [2], strides = [1]} : vector<2xf64> into vector<4xf64>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xf64> to vector<3xf64>
    return %2 : vector<3xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
