// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: i8, %arg2: i32, %arg3: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg4 = %c0_i8 to %arg1 step %c1_i8 iter_args(%arg5 = %arg0) -> (i32)  : i8 {
      %1 = scf.parallel (%arg6) = (%c0) to (%c2) step (%c1) init (%arg0) -> i32 {
        %c0_i32 = arith.constant 0 : i32
        scf.reduce(%c0_i32 : i32) {
        ^bb0(%arg7: i32, %arg8: i32):
          scf.reduce.return %arg3 : i32
        }
      }
      %2 = arith.addi %1, %arg2 : i32
      scf.yield %2 : i32
    }
    return %0 : i32
  }
}
