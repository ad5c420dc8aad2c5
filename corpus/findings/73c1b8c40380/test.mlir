// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<16xi32> = dense<0>
  memref.global "private" constant @input_0 : memref<4x4xi32> = dense<0>
  memref.global "private" constant @input : memref<4x4xi32> = dense<0>
  func.func @f0(%arg0: memref<4x4xi32>, %arg1: memref<4x4xi32>, %arg2: memref<16xi32>, %arg3: index, %arg4: i32) {
    affine.for %arg5 = 0 to 3 {
      affine.store %arg4, %arg0[%arg3, %arg5] : memref<4x4xi32>
    }
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<4x4xi32>
        affine.store %0, %arg1[%arg5, %arg6] : memref<4x4xi32>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x4xi32> into memref<16xi32>
        memref.copy %arg2, %collapse_shape : memref<16xi32> to memref<16xi32>
      }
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
    %alloc_1 = memref.alloc() : memref<16xi32>
    %2 = memref.get_global @input_1 : memref<16xi32>
    memref.copy %2, %alloc_1 : memref<16xi32> to memref<16xi32>
    %c3 = arith.constant 3 : index
    %c5_i32 = arith.constant 5 : i32
    call @f0(%alloc, %alloc_0, %alloc_1, %c3, %c5_i32) : (memref<4x4xi32>, memref<4x4xi32>, memref<16xi32>, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi32>
        vector.print %3 : i32
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<4x4xi32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc_0[%arg0, %arg1] : memref<4x4xi32>
        vector.print %3 : i32
      }
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<16xi32>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %3 = memref.load %alloc_1[%arg0] : memref<16xi32>
      vector.print %3 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
