// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: vector<4xi32>) -> vector<2x2xi32> {
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4 : vector<4xi1>
    %1 = vector.mask %0 { vector.reduction <add>, %arg1 : vector<4xi32> into i32 } : vector<4xi1> -> i32
    %2 = vector.from_elements %arg0, %1, %1, %1 : vector<2x2xi32>
    return %2 : vector<2x2xi32>
  }
}
