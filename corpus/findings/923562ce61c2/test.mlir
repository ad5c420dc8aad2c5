// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: vector<4xi32>) -> (vector<1x4xi32>, vector<4x2x2xi32>) {
    %0 = vector.broadcast %arg0 : i32 to vector<4x2x2xi32>
    %1 = vector.broadcast %arg1 : vector<4xi32> to vector<4x4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<4x4xi32> to vector<1x4xi32>
    return %2, %0 : vector<1x4xi32>, vector<4x2x2xi32>
  }
}
