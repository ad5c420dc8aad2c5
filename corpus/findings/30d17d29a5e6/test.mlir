// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-chained-reduction-folding-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16, %arg1: vector<1xi16>, %arg2: vector<1xi1>) -> i16 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<1xi16> into i16
    %1 = vector.mask %arg2 { vector.reduction <add>, %arg1, %0 : vector<1xi16> into i16 } : vector<1xi1> -> i16
    return %1 : i16
  }
}
