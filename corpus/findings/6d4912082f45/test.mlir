// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8>) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [2], strides: [1] : memref<2x2xi8> to memref<2xi8, strided<[1], offset: 2>>
    return
  }
}
