// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32>) {
    affine.for %arg1 = -3 to -6 step 2 {
      affine.for %arg2 = #map(%arg1) to 2 step 2 {
        %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
      }
    }
    return
  }
}
