// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 3 {
        %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1) -> (i8) {
          affine.store %arg5, %arg0[%arg3, %arg4] : memref<2x2xi8>
          affine.yield %arg1 : i8
        }
      }
    }
    return
  }
}
