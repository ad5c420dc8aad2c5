// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(convert-affine-for-to-gpu))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) {
    %0 = affine.for %arg2 = 3 to 8 step 3 iter_args(%arg3 = %arg0) -> (index) {
      affine.for %arg4 = 0 to 6 step 2 {
      }
      affine.yield %arg1 : index
    }
    cf.br ^bb1(%0 : index)
  ^bb1(%1: index):  // pred: ^bb0
    return
  }
}
