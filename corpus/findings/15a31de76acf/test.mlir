// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f6() {
    return
  ^bb1:  // no predecessors
    return
  }
}
