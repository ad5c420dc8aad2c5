// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<i16>, %arg1: memref<i16>) {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (memref<i16>) {
      affine.yield %arg1 : memref<i16>
    }
    return
  }
}
