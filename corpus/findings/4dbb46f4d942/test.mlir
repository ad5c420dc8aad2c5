// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<i8>, %arg1: memref<i8>, %arg2: memref<i8>) {
    %c1 = arith.constant 1 : index
    %idx6 = index.constant 6
    %c2 = arith.constant 2 : index
    %c1_i16 = arith.constant 1 : i16
    %c6_i16 = arith.constant 6 : i16
    %c2_i16 = arith.constant 2 : i16
    %0 = scf.for %arg3 = %c1 to %idx6 step %c2 iter_args(%arg4 = %arg0) -> (memref<i8>) {
      scf.yield %arg2 : memref<i8>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = scf.for %arg3 = %c1_i16 to %c6_i16 step %c2_i16 iter_args(%arg4 = %0) -> (memref<i8>)  : i16 {
      scf.yield %arg1 : memref<i8>
    }
    return
  }
}

// Stock tools do not pin the fault down: the program gets through, as one without assertions may.
// The fault: operand 9 of the 'bufferization.dealloc' made from `cf.br ^bb1` was erased
