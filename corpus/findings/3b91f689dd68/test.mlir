// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: vector<2xi1>) -> i32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<2xi32> into i32 } : vector<2xi1> -> i32
    return %0 : i32
  }
}
