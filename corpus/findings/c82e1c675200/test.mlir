// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>) {
    %idx5 = index.constant 5
    %alloca = memref.alloca(%idx5) : memref<?xi32>
    memref.copy %arg0, %alloca : memref<2xi32> to memref<?xi32>
    return
  }
}
