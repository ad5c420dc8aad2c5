// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (i32) {
      %2 = arith.addi %arg3, %arg1 : i32
      affine.yield %2 : i32
    }
    %1 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (i32) {
      %2 = arith.addi %arg3, %0 : i32
      affine.yield %2 : i32
    }
    return %1 : i32
  }
}
