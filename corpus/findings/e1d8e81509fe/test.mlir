// RUN: mlir-opt '--pass-pipeline=builtin.module(expand-strided-metadata)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: memref<?x2xi16, strided<[?, ?], offset: ?>>) -> memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1], [2]] output_shape [%c1, %arg0, 2] : memref<?x2xi16, strided<[?, ?], offset: ?>> into memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>>
    return %expand_shape : memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>>
  }
}
