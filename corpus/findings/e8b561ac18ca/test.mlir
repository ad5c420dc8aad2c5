// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: i16, %arg2: index) {
    %c-1 = arith.constant -1 : index
    cf.br ^bb1(%c-1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg1, %arg0[%0] : memref<2xi16>
    cf.br ^bb1(%arg2 : index)
  }
}
