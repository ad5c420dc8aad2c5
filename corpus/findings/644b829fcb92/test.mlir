// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2x2x2xi16>, %arg1: vector<2x2xi16>) -> vector<2x2xi16> {
    %0 = vector.multi_reduction <minui>, %arg0, %arg1 [1] : vector<2x2x2xi16> to vector<2x2xi16>
    return %0 : vector<2x2xi16>
  }
}
