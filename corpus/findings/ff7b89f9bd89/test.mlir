// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) -> index {
    cf.br ^bb2(%arg0 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg1 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return %0 : index
  }
}
