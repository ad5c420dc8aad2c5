// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-memref-to-emitc)' %s \
// RUN: | mlir-opt

module {
  memref.global constant @g3 : memref<2x2xi8> = dense<0>
  func.func @f5() -> memref<2x2xi8> {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    %0 = memref.get_global @g3 : memref<2x2xi8>
    return %0 : memref<2x2xi8>
  ^bb3:  // pred: ^bb3
    cf.br ^bb3
  }
}
