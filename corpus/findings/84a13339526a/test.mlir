// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<4x4xi32> = dense<0>
  memref.global "private" constant @input : memref<4x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]>
  func.func private @f0(%arg0: memref<4x4xi32>, %arg1: i32) {
    affine.store %arg1, %arg0[2, 2] : memref<4x4xi32>
    return
  }
  func.func @f1(%arg0: memref<4x4xi32>, %arg1: memref<4x4xi32>, %arg2: i32, %arg3: index, %arg4: index) {
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg0[%arg5, %arg3] : memref<4x4xi32>
      affine.store %0, %arg1[%arg5, %arg3] : memref<4x4xi32>
    }
    call @f0(%arg0, %arg2) : (memref<4x4xi32>, i32) -> ()
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg1[%arg5, %arg4] : memref<4x4xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xi32>
    %0 = memref.get_global @input : memref<4x4xi32>
    memref.copy %0, %alloc : memref<4x4xi32> to memref<4x4xi32>
    %alloc_0 = memref.alloc() : memref<4x4xi32>
    %1 = memref.get_global @input_0 : memref<4x4xi32>
    memref.copy %1, %alloc_0 : memref<4x4xi32> to memref<4x4xi32>
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    call @f1(%alloc, %alloc_0, %c0_i32, %c2, %c0) : (memref<4x4xi32>, memref<4x4xi32>, i32, index, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<4x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = memref.dim %alloc, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi32>
        vector.print %2 : i32
      }
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<4x4xi32>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %dim_2 = memref.dim %alloc_0, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc_0[%arg0, %arg1] : memref<4x4xi32>
        vector.print %2 : i32
      }
    }
    return
  }
}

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
// CHECK: 0
// CHECK: 12
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16
// CHECK: 0
// CHECK: 0
// CHECK: 3
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 7
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 11
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 15
// CHECK: 0
