// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (5)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 1 to #map(%arg2) step 2 {
        affine.store %arg1, %arg0[%arg2, -1] : memref<2x2xi32>
      }
    }
    return
  }
}
