// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    affine.store %arg1, %arg0[symbol(%arg2)] : memref<2xi32>
    return
  }
}
