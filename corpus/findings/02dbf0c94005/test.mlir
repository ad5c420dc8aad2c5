// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-math-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<2xf64>) -> vector<2xf64> {
    %cst = arith.constant dense<5> : vector<2xi32>
    %0 = math.fpowi %arg0, %cst : vector<2xf64>, vector<2xi32>
    return %0 : vector<2xf64>
  }
}
