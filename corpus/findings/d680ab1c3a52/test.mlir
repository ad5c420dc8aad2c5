// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-scalrep))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i1, %arg2: i32) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = -3 to -3 step 3 {
      %0 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      affine.store %c1_i32, %arg0[1] : memref<2xi32>
      %1 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      %2 = scf.if %arg1 -> (i32) {
        %3 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
        scf.yield %3 : i32
      } else {
        scf.yield %arg2 : i32
      }
    }
    return
  }
}
