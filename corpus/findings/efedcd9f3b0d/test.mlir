// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index) {
    affine.store %arg0, %arg1[5, symbol(%arg2)] : memref<2x2xi32>
    return
  }
}
