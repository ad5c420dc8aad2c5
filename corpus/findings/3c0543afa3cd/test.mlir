// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %0 = call @f1(%c1) : (index) -> index
    return
  }
  func.func @f1(%arg0: index) -> index {
    return %arg0 : index
  }
}
