// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  memref.global "private" constant @g0 : memref<8xindex> = dense<10>
}
