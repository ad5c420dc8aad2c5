// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(arith-unsigned-when-equivalent)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() -> tensor<2x2x0xi32> {
    %cst = arith.constant dense<> : tensor<2x2x0xi32>
    return %cst : tensor<2x2x0xi32>
  }
}

// Stock tools do not pin the fault down: the program gets through, as one without assertions may.
// The fault: Segmentation fault
