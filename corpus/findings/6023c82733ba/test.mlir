// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xindex>, %arg1: index, %arg2: index, %arg3: index) {
    memref.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xindex>
    return
  }
}
