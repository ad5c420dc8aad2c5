// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-scalrep))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i1, %arg2: index, %arg3: i32) {
    %0 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
    affine.store %0, %arg0[%arg2, %arg2] : memref<2x2xi32>
    %1 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
    %2 = scf.if %arg1 -> (i32) {
      %3 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
      scf.yield %3 : i32
    } else {
      scf.yield %arg3 : i32
    }
    return
  }
}
