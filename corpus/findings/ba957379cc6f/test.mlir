// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion{compute-tolerance=10})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) -> i32 {
    affine.for %arg3 = 0 to 4 step 2 {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
    }
    %0 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return %0 : i32
  }
}
