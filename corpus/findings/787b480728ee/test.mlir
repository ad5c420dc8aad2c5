// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i1) {
    %0 = arith.select %arg2, %arg0, %arg1 : memref<2xi32>
    return
  }
}
