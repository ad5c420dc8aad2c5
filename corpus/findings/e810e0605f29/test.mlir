// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xf64>, %arg1: index, %arg2: index, %arg3: f64) {
    cf.br ^bb1(%arg2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg3, %arg0[symbol(%0)] : memref<2xf64>
    cf.br ^bb1(%arg1 : index)
  }
}
