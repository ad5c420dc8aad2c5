// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() -> memref<2x?xi32> {
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) : memref<2x?xi32>
    return %alloca : memref<2x?xi32>
  }
}
