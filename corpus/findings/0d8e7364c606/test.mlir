// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64, %arg1: index, %arg2: i8) {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0 = arith.constant 0 : index
    %0:2 = scf.for %arg3 = %c0 to %c5 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (f64, index) {
      %1:2 = scf.for %arg6 = %c0_i8 to %arg2 step %c1_i8 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (f64, index)  : i8 {
        scf.yield %arg0, %arg8 : f64, index
      }
      scf.yield %1#0, %1#1 : f64, index
    }
    return
  }
}
