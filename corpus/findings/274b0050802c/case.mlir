// regionfuzz: version=1 subject=mlir/test-vector-extract-strided-slice-lowering seed=538430492
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: vector<2x4xi8> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi8>}) -> vector<1x4xi8> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi8> into vector<2x4xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xi8> to vector<1x4xi8>
    return %1 : vector<1x4xi8>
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
