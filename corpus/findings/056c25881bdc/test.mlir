// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: i32, %arg1: i32) -> i32 {
    %0 = affine.for %arg2 = 1 to 2 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.xori %arg3, %arg1 : i32
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
