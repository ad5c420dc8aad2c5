// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(math-expand-ops))' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: index) -> index {
    %0 = math.ctlz %arg0 : index
    return %0 : index
  }
}
