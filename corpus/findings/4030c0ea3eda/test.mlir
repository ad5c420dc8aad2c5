// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: i1) -> i1 {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %false = arith.constant false
    %0 = scf.for %arg1 = %c1 to %c1_0 step %c1_1 iter_args(%arg2 = %false) -> (i1) {
      %1 = arith.addi %arg2, %arg0 : i1
      scf.yield %1 : i1
    }
    return %0 : i1
  }
}
