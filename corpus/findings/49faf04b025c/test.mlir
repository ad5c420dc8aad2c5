// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (5)>
module {
  func.func @f3(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg3)
    %1 = scf.for %arg4 = %idx0 to %0 step %c1 iter_args(%arg5 = %arg0) -> (index) {
      scf.yield %arg2 : index
    }
    return %arg1 : index
  ^bb1:  // no predecessors
    return %1 : index
  }
}
