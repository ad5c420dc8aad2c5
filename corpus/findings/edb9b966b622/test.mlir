// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f32, %arg1: vector<4xi32>, %arg2: i32) -> (i32, vector<2x4x4xf32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4x4xf32>
    %cst = arith.constant dense<false> : vector<4xi1>
    %1 = vector.mask %cst { vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32 } : vector<4xi1> -> i32
    return %1, %0 : i32, vector<2x4x4xf32>
  }
}
