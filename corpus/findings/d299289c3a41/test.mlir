// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<4xi8>, %arg1: vector<4x4xi1>, %arg2: vector<4x4xi8>) -> vector<4xi8> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [1] : vector<4x4xi8> to vector<4xi8> } : vector<4x4xi1> -> vector<4xi8>
    return %0 : vector<4xi8>
  }
}
