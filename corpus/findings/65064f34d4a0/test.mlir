// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: memref<2xi8>) {
    %c0 = arith.constant 0 : index
    %0 = arith.select %arg1, %c0, %c0 : index
    %1 = arith.index_cast %0 : index to i8
    memref.store %1, %arg2[%arg0] : memref<2xi8>
    return
  }
}
