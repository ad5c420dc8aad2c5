// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(convert-math-to-spirv)' %s

module {
  func.func @f1(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}
