// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0() {
    return
  ^bb1:  // no predecessors
    return
  }
}
