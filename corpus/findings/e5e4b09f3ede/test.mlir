// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(scf-forall-to-for)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xi32>
  }
}
