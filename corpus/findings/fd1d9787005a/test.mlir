// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c10_i32 = arith.constant 10 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0:2 = scf.for %arg3 = %arg2 to %arg1 step %arg0 iter_args(%arg4 = %c-1, %arg5 = %c10_i32) -> (index, i32) {
      %1:2 = scf.for %arg6 = %c0 to %c3 step %c1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (index, i32) {
        scf.yield %arg6, %c-2_i32 : index, i32
      }
      scf.yield %1#0, %1#1 : index, i32
    }
    return %0#1 : i32
  }
}
