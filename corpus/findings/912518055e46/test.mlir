// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %0 = arith.addi %arg1, %arg0 : i1
    return
  }
}
