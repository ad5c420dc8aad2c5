// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s

module {
  func.func @f1(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}
