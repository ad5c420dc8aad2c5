// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(sroa)' %s

module {
  func.func @f0() {
    %alloca = memref.alloca() : memref<2305843009213693952x4xi8>
    return
  }
}
