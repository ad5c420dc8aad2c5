// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f5(%arg0: i1, %arg1: i1) {
    %0 = arith.subi %arg0, %arg1 : i1
    return
  }
}
