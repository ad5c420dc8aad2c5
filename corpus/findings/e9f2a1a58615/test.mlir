// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-openmp-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func private @f1(%arg0: index, %arg1: index) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg0 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
  }
}
