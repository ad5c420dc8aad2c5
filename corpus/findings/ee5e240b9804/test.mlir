// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (4)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = affine.for %arg5 = 0 to 5 step 3 iter_args(%arg6 = %arg1) -> (index) {
      %1 = affine.min #map(%arg2)
      %2 = scf.parallel (%arg7) = (%c3) to (%1) step (%c2) init (%arg0) -> index {
        scf.reduce(%arg4 : index) {
        ^bb0(%arg8: index, %arg9: index):
          scf.reduce.return %arg3 : index
        }
      }
      affine.yield %2 : index
    }
    return
  }
}
