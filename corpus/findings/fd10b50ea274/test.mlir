// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x2x2xi32> = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[9, 10], [11, 12]], [[13, 14], [15, 16]]]>
  func.func @f0(%arg0: memref<4x2x2xi32>) -> vector<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<4x2x2xi32> into memref<4x4xi32>
    %0 = vector.load %collapse_shape[%c1, %c0] : memref<4x4xi32>, vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x2x2xi32>
    %0 = memref.get_global @input : memref<4x2x2xi32>
    memref.copy %0, %alloc : memref<4x2x2xi32> to memref<4x2x2xi32>
    %1 = call @f0(%alloc) : (memref<4x2x2xi32>) -> vector<2x2xi32>
    %2 = vector.extract %1[0, 0] : i32 from vector<2x2xi32>
    vector.print %2 : i32
    %3 = vector.extract %1[0, 1] : i32 from vector<2x2xi32>
    vector.print %3 : i32
    %4 = vector.extract %1[1, 0] : i32 from vector<2x2xi32>
    vector.print %4 : i32
    %5 = vector.extract %1[1, 1] : i32 from vector<2x2xi32>
    vector.print %5 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %alloc, %c2 : memref<4x2x2xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %6 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<4x2x2xi32>
          vector.print %6 : i32
        }
      }
    }
    return
  }
}

// CHECK: 5
// CHECK: 6
// CHECK: 9
// CHECK: 10
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of result 0 is 7, not 9
