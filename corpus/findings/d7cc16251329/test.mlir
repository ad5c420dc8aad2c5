// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    %c4 = arith.constant 4 : index
    %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg0) -> (i32) {
      %1 = scf.for %arg5 = %arg2 to %arg3 step %c4 iter_args(%arg6 = %arg0) -> (i32) {
        scf.yield %arg1 : i32
      }
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
