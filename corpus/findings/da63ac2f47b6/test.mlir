// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: index, %arg1: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg1[symbol(%0)] : memref<2xi32>
    cf.br ^bb1(%arg0 : index)
  }
}
