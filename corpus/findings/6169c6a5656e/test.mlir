// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: index) {
    %0 = affine.load %arg0[symbol(%arg1)] : memref<2xi16>
    return
  }
}
