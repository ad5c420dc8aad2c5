// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0() {
    return
  ^bb1:  // no predecessors
    return
  }
}
