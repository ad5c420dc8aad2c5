// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<1x1xi8>, %arg1: vector<3x3xi8>) -> vector<1x3xi8> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [2, 1], strides = [1, 1]} : vector<1x1xi8> into vector<3x3xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [2], sizes = [1], strides = [1]} : vector<3x3xi8> to vector<1x3xi8>
    return %1 : vector<1x3xi8>
  }
}
