// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  memref.global "private" constant @g1 : memref<0xi32> = dense<>
  func.func @f2() -> i32 {
    %0 = memref.get_global @g1 : memref<0xi32>
    %1 = affine.load %0[0] : memref<0xi32>
    return %1 : i32
  }
}
