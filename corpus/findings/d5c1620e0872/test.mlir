// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %c10_i32 = arith.constant 10 : i32
    affine.store %c10_i32, %arg0[0, 2] : memref<2x2xi32>
    return
  }
}
