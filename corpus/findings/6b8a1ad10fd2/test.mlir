// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2x2xi32>) -> i32 {
    %0:4 = vector.to_elements %arg0 : vector<2x2xi32>
    return %0#0 : i32
  }
}
