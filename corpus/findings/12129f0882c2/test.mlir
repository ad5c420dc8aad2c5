// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (6)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = affine.min #map(%arg1)
    %1 = scf.for %arg3 = %c1 to %0 step %c2 iter_args(%arg4 = %arg2) -> (index) {
      scf.yield %arg0 : index
    }
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return %1 : index
  }
}
