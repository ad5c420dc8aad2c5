// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x6xindex> = dense<0>
  func.func @f0(%arg0: memref<6x6xindex>, %arg1: index) {
    %c2 = arith.constant 2 : index
    affine.for %arg2 = -3 to 1 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[%arg2 + 5, 1] : memref<6x6xindex>
        affine.store %0, %arg0[%arg2 + 4, %arg3] : memref<6x6xindex>
        %subview = memref.subview %arg0[%arg3, 1] [2, 1] [%c2, 1] : memref<6x6xindex> to memref<2x1xindex, strided<[?, 1], offset: ?>>
        affine.store %arg1, %subview[%arg2 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x6xindex>
    %0 = memref.get_global @input : memref<6x6xindex>
    memref.copy %0, %alloc : memref<6x6xindex> to memref<6x6xindex>
    %c8 = arith.constant 8 : index
    call @f0(%alloc, %c8) : (memref<6x6xindex>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x6xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x6xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x6xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 8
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
