// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(convert-affine-for-to-gpu))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %c0_i32) -> (i32) {
      affine.for %arg3 = 1 to 5 {
      }
      affine.yield %arg0 : i32
    }
    return %c1_i32 : i32
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return %0 : i32
  }
}
