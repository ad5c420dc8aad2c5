// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(buffer-loop-hoisting))' %s \
// RUN: | mlir-opt

module {
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    %alloca = memref.alloca() : memref<2xi32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  }
}
