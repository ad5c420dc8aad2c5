// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: memref<i8>, %arg1: memref<i8>) -> memref<i8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    %0 = scf.for %arg2 = %c0 to %c2 step %idx1 iter_args(%arg3 = %arg0) -> (memref<i8>) {
      scf.yield %arg1 : memref<i8>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : memref<i8>
  }
}

// Stock tools do not pin the fault down: the program gets through, as one without assertions may.
// The fault: operand 6 of the 'bufferization.dealloc' made from `cf.br ^bb1` was erased
