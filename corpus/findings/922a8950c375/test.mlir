// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<4x2x2xf64>, %arg1: i32) -> (vector<4x2xf64>, vector<2x4x4xi32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<4x2xf64>
    %0 = vector.multi_reduction <maximumf>, %arg0, %cst [2] : vector<4x2x2xf64> to vector<4x2xf64>
    %1 = vector.broadcast %arg1 : i32 to vector<2x4x4xi32>
    return %0, %1 : vector<4x2xf64>, vector<2x4x4xi32>
  }
}
