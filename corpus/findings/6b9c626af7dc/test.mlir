// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<4xf32>, %arg1: vector<4xi1>) -> f32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return %0 : f32
  }
}
