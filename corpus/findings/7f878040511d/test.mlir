// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (4)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg3)
    %1 = scf.parallel (%arg5) = (%arg4) to (%0) step (%c1) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg6: index, %arg7: index):
        scf.reduce.return %arg2 : index
      }
    }
    return %1 : index
  }
}
