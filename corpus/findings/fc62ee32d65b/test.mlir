// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (11)>
module {
  func.func @f0(%arg0: i8, %arg1: index) -> i8 {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = affine.min #map(%arg1)
    %1 = scf.for %arg2 = %c2 to %0 step %c3 iter_args(%arg3 = %arg0) -> (i8) {
      scf.yield %arg3 : i8
    }
    return %1 : i8
  }
}
