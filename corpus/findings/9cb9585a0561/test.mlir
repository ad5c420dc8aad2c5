// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    return %arg0 : index
  ^bb1:  // no predecessors
    return %c1 : index
  }
}
