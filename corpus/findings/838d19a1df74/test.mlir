// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: memref<2xi8>, %arg2: memref<2xi8>, %arg3: i8) {
    %0 = affine.for %arg4 = 0 to 8 iter_args(%arg5 = %arg0) -> (i8) {
      %1 = affine.load %arg1[%arg4] : memref<2xi8>
      affine.store %arg3, %arg2[0] : memref<2xi8>
      affine.yield %arg5 : i8
    }
    affine.for %arg4 = 0 to 8 {
      %1 = affine.load %arg1[%arg4] : memref<2xi8>
      %2 = arith.andi %1, %0 : i8
    }
    return
  }
}
