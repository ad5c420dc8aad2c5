// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<index>, %arg1: memref<index>, %arg2: index) {
    %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (memref<index>) {
      affine.store %arg3, %arg1[] : memref<index>
      affine.yield %arg1 : memref<index>
    }
    return
  }
}
