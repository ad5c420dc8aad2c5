// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg0[%0] : memref<2xi32>
    cf.br ^bb1(%arg1 : index)
  }
}
