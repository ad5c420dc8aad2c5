// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt

module {
  memref.global @g1 : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  memref.global @g0 : memref<1xf32> = dense<1.400000e+01>
  func.func @f2(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: index, %arg3: memref<2xi32>, %arg4: memref<2xi32>, %arg5: memref<2xi32>, %arg6: index) -> memref<1xf32> {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg2, %c7 : index
    %c0 = arith.constant 0 : index
    %1 = memref.get_global @g0 : memref<1xf32>
    %2 = memref.get_global @g1 : memref<2x2xf32>
    %c1_0 = arith.constant 1 : index
    %3 = arith.andi %arg2, %c1 : index
    %subview = memref.subview %arg1[%3] [2] [2] : memref<2xi32> to memref<2xi32, strided<[2], offset: ?>>
    memref.copy %arg3, %subview : memref<2xi32> to memref<2xi32, strided<[2], offset: ?>>
    affine.for %arg7 = 0 to 6 {
      %8 = affine.load %arg0[%arg7] : memref<2xi32>
      %9 = arith.addi %c1_i32, %8 : i32
    }
    %4 = memref.load %arg4[%c2] : memref<2xi32>
    %5 = affine.for %arg7 = 0 to 6 iter_args(%arg8 = %4) -> (i32) {
      %8 = affine.load %arg0[%arg7] : memref<2xi32>
      %9 = arith.addi %arg8, %8 : i32
      affine.yield %9 : i32
    }
    %6 = affine.load %arg5[symbol(%0)] : memref<2xi32>
    %7 = affine.for %arg7 = 3 to 6 iter_args(%arg8 = %c1_0) -> (index) {
      %8 = vector.load %2[%c0, %c0] : memref<2x2xf32>, vector<2x2xf32>
      affine.yield %arg6 : index
    }
    return %1 : memref<1xf32>
  }
}
