// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: vector<2x6x2xi32>) -> vector<6x4xi32> {
    %0 = vector.shape_cast %arg0 : vector<2x6x2xi32> to vector<6x4xi32>
    return %0 : vector<6x4xi32>
  }
}
