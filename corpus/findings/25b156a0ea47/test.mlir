// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %0 = affine.load %arg0[0, %arg1] : memref<2x2xi32>
    return
  }
}
