// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: index) -> index {
    %c8_i8 = arith.constant 8 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for %arg3 = %arg1 to %c8_i8 step %c3_i8 iter_args(%arg4 = %arg0) -> (index)  : i8 {
      scf.yield %arg2 : index
    }
    return %0 : index
  }
}
