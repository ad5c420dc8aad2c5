// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  memref.global @g1 : memref<2x2xi8> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2x2xi8>
    %1 = affine.load %0[%arg0, %arg0] : memref<2x2xi8>
    return
  }
}
