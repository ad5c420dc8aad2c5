// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-specialization)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (9)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = affine.min #map(%arg2)
    %1 = scf.parallel (%arg3) = (%c0) to (%0) step (%c2) init (%arg0) -> i32 {
      scf.reduce(%arg0 : i32) {
      ^bb0(%arg4: i32, %arg5: i32):
        scf.reduce.return %arg1 : i32
      }
    }
    cf.br ^bb1(%1 : i32)
  ^bb1(%2: i32):  // pred: ^bb0
    return
  }
}
