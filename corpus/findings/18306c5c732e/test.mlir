// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-break-down-reduction-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: vector<i32>) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<i32> into i32
    return %0 : i32
  }
}
