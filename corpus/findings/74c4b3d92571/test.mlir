// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = %arg1 to %arg1 step 2 {
      affine.for %arg3 = #map(%arg2) to #map(%arg0) step 4 {
      }
    }
    return
  }
}
