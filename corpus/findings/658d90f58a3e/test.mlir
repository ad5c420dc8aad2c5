// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion{compute-tolerance=10})' %s \
// RUN: | mlir-opt

module {
  memref.global @g2 : memref<2xi16> = dense<0>
  func.func @f7(%arg0: i16, %arg1: memref<2xi16>, %arg2: i16) -> i16 {
    %c7_i16 = arith.constant 7 : i16
    %0 = memref.get_global @g2 : memref<2xi16>
    %c6_i16 = arith.constant 6 : i16
    %1 = arith.andi %arg0, %c7_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %2 = affine.for %arg3 = 0 to 5 iter_args(%arg4 = %c0_i16) -> (i16) {
      %4 = affine.load %arg1[%arg3] : memref<2xi16>
      affine.yield %arg2 : i16
    }
    affine.for %arg3 = 0 to 5 {
      %4 = affine.load %arg1[%arg3] : memref<2xi16>
    }
    %expand_shape = memref.expand_shape %0 [[0, 1]] output_shape [1, 2] : memref<2xi16> into memref<1x2xi16>
    %3 = arith.subi %c6_i16, %2 : i16
    return %3 : i16
  }
}
