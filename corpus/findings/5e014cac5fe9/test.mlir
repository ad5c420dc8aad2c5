// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>) {
    return
  }
  func.func @f4(%arg0: memref<2xi8>) {
    call @f0(%arg0) : (memref<2xi8>) -> ()
    return
  }
}
