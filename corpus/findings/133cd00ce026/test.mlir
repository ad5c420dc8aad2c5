// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %arg1 : index
      affine.yield %1 : index
    }
    return
  }
}
