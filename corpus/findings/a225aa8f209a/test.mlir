// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(convert-complex-to-rocdl-library-calls)' %s

module {
  func.func @f0() {
    %cst = arith.constant dense<true> : vector<2xi1>
    vector.mask %cst { vector.yield } : vector<2xi1>
    return
  }
}
