// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<i32>, %arg1: memref<i32>) {
    cf.br ^bb1(%arg1 : memref<i32>)
  ^bb1(%0: memref<i32>):  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    cf.br ^bb1(%arg0 : memref<i32>)
  }
}
