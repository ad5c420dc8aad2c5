// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: i32, %arg1: i1) {
    affine.for %arg2 = 0 to 4 {
      scf.if %arg1 {
        %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg0) -> (i32) {
          affine.yield %arg4 : i32
        }
      } else {
      }
    }
    return
  }
}
