// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2x2xf32>, %arg1: vector<2x2x2xi1>, %arg2: vector<2x2x2xf32>) -> vector<2x2xf32> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [0] : vector<2x2x2xf32> to vector<2x2xf32> } : vector<2x2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
}
