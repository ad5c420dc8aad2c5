// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  memref.global @g1 : memref<2xi16> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2xi16>
    %c1_i16 = arith.constant 1 : i16
    affine.store %c1_i16, %0[%arg0] : memref<2xi16>
    return
  }
}
