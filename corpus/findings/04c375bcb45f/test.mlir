// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x4xi32> = dense<0>
  func.func @f1(%arg0: memref<4x4xi32>, %arg1: i32) {
    %alloca = memref.alloca() : memref<4x4xi32>
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 4 {
        affine.store %arg1, %alloca[%arg2, %arg3] : memref<4x4xi32>
        %c3 = arith.constant 3 : index
        memref.store %arg1, %arg0[%c3, %arg2] : memref<4x4xi32>
      }
    }
    affine.for %arg2 = 1 to 4 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloca[%arg2, %arg3] : memref<4x4xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xi32>
    %0 = memref.get_global @input : memref<4x4xi32>
    memref.copy %0, %alloc : memref<4x4xi32> to memref<4x4xi32>
    %c1_i32 = arith.constant 1 : i32
    call @f1(%alloc, %c1_i32) : (memref<4x4xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x4xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi32>
        vector.print %1 : i32
      }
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
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
