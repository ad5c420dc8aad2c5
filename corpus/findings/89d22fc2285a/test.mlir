// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion{maximal=true})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
    %idx3 = index.constant 3
    %idx11 = index.constant 11
    %idx0 = index.constant 0
    %c-1 = arith.constant -1 : index
    %idx1 = index.constant 1
    affine.for %arg5 = 0 to 4 {
      %3 = affine.load %arg0[%arg1, %arg5] : memref<2x2xi8>
    }
    %c-1_i8 = arith.constant -1 : i8
    %0 = affine.for %arg5 = 0 to 4 iter_args(%arg6 = %c-1_i8) -> (i8) {
      %3 = affine.load %arg0[%arg2, %arg5] : memref<2x2xi8>
      affine.yield %arg4 : i8
    }
    %1 = arith.andi %idx11, %idx3 : index
    %2 = arith.addi %1, %c-1 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg5) = (%idx0) to (%arg3) step (%c1) {
      %3 = affine.linearize_index disjoint [%idx1, %idx1, %idx1] by (2, 2) : index
      scf.reduce 
    }
    return %0 : i8
  }
}
