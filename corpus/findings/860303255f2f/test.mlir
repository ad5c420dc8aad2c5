// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(buffer-hoisting))' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: memref<index>) {
    cf.br ^bb2(%arg0 : memref<index>)
  ^bb1:  // no predecessors
    %alloc = memref.alloc() : memref<index>
    cf.br ^bb2(%alloc : memref<index>)
  ^bb2(%0: memref<index>):  // 2 preds: ^bb0, ^bb1
    return
  }
}
