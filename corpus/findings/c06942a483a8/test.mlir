// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<i32>, %arg1: memref<4xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0 to %c1 step %c1_0 iter_args(%arg3 = %c1_i32) -> (i32) {
      %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [2, 2], strides: [%arg2, 1] : memref<4xi32> to memref<2x2xi32, strided<[?, 1]>>
      %c0_1 = arith.constant 0 : index
      %c1_2 = arith.constant 1 : index
      %c1_i32_3 = arith.constant 1 : i32
      %1 = scf.for %arg4 = %c0_1 to %arg2 step %c1_2 iter_args(%arg5 = %c1_i32_3) -> (i32) {
        %collapse_shape = memref.collapse_shape %reinterpret_cast [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
        %c0_5 = arith.constant 0 : index
        %2 = memref.load %collapse_shape[%c0_5] : memref<4xi32, strided<[1]>>
        scf.yield %2 : i32
      }
      %c1_i32_4 = arith.constant 1 : i32
      memref.store %c1_i32_4, %arg0[] : memref<i32>
      scf.yield %1 : i32
    }
    return
  }
}
