// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  memref.global @g5 : memref<2xi8> = dense<0>
  func.func private @f4(%arg0: index, %arg1: i8) {
    %0 = memref.get_global @g5 : memref<2xi8>
    affine.store %arg1, %0[symbol(%arg0)] : memref<2xi8>
    return
  }
}
