// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<1xf64>, %arg1: vector<1x2x4xf64>) -> vector<1xf64> {
    %0 = vector.multi_reduction <add>, %arg1, %arg0 [1, 2] : vector<1x2x4xf64> to vector<1xf64>
    return %0 : vector<1xf64>
  }
}
