// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) -> i8 {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg2 = %c0 to %arg1 step %arg0 iter_args(%arg3 = %c1_i8) -> (i8) {
      %1 = scf.for %arg4 = %c0_0 to %c4 step %c0_0 iter_args(%arg5 = %arg3) -> (i8) {
        scf.yield %arg3 : i8
      }
      scf.yield %1 : i8
    }
    return %0 : i8
  }
}
