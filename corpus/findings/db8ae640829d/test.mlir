// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>) -> i16 {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<2xi8>
    %0 = arith.index_cast %dim : index to i16
    return %0 : i16
  }
}
