// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(convert-func-to-llvm)' %s

module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}
