// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-to-vector-lowering))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<8x2xi8>, %arg1: vector<2x1xi8>) -> vector<8x1xi16> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [3, 0], strides = [1, 1]} : vector<2x1xi8> into vector<8x2xi8>
    %1 = vector.bitcast %0 : vector<8x2xi8> to vector<8x1xi16>
    return %1 : vector<8x1xi16>
  }
}
