// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(convert-affine-for-to-gpu))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
    %0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (i8) {
      affine.for %arg7 = %arg2 to %arg1 {
      }
      affine.yield %arg4 : i8
    }
    return %0 : i8
  }
}
