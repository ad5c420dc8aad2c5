// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: i1, %arg3: index) -> index {
    cf.br ^bb2(%arg2, %arg3 : i1, index)
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2(%0: i1, %1: index):  // 2 preds: ^bb0, ^bb3
    return %1 : index
  ^bb3:  // no predecessors
    cf.br ^bb2(%arg1, %arg0 : i1, index)
  }
}
