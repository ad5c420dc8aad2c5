// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8, strided<[7, 1], offset: 2>>, %arg1: i8, %arg2: index) {
    affine.store %arg1, %arg0[%arg2, 0] : memref<2x2xi8, strided<[7, 1], offset: 2>>
    return
  }
}
