// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x4xi32> = dense<[[5, 2, 7, 4], [2, 2, 8, 7], [1599810950, 257, 0, -1], [-1633340887, -2147483648, 1098981331, 5]]>
  func.func @f0(%arg0: memref<4x4xi32>, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0:2 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i32, i32) {
      %1:2 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i32, i32) {
        %2 = memref.load %arg0[%c0, %arg5] : memref<4x4xi32>
        scf.yield %2, %arg3 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    }
    return %0#1 : i32
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xi32>
    %0 = memref.get_global @input : memref<4x4xi32>
    memref.copy %0, %alloc : memref<4x4xi32> to memref<4x4xi32>
    %c5_i32 = arith.constant 5 : i32
    %1 = call @f0(%alloc, %c5_i32) : (memref<4x4xi32>, i32) -> i32
    vector.print %1 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi32>
        vector.print %2 : i32
      }
    }
    return
  }
}

// CHECK: 7
// CHECK: 5
// CHECK: 2
// CHECK: 7
// CHECK: 4
// CHECK: 2
// CHECK: 2
// CHECK: 8
// CHECK: 7
// CHECK: 1599810950
// CHECK: 257
// CHECK: 0
// CHECK: -1
// CHECK: -1633340887
// CHECK: -2147483648
// CHECK: 1098981331
// CHECK: 5
