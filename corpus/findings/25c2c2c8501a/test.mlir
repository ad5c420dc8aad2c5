// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2x2xi16>) -> vector<2x2x2xi16> {
    %0 = vector.broadcast %arg0 : vector<2x2xi16> to vector<2x2x2xi16>
    return %0 : vector<2x2x2xi16>
  }
}
