// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x4xindex> = dense<0>
  func.func @f2(%arg0: memref<6x?xindex, strided<[6, 1], offset: ?>>) {
    %c0 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    scf.for %arg1 = %c0 to %c-3 step %c3 {
      %c1 = arith.constant 1 : index
      %c0_0 = arith.constant 0 : index
      %subview = memref.subview %arg0[%c0, %c0_0] [6, 6] [1, %c1] : memref<6x?xindex, strided<[6, 1], offset: ?>> to memref<6x6xindex, strided<[6, ?], offset: ?>>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<34xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [6, 4], strides: [6, 1] : memref<34xindex> to memref<6x4xindex, strided<[6, 1]>>
    %0 = memref.get_global @input : memref<6x4xindex>
    memref.copy %0, %reinterpret_cast : memref<6x4xindex> to memref<6x4xindex, strided<[6, 1]>>
    %cast = memref.cast %reinterpret_cast : memref<6x4xindex, strided<[6, 1]>> to memref<6x?xindex, strided<[6, 1], offset: ?>>
    call @f2(%cast) : (memref<6x?xindex, strided<[6, 1], offset: ?>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<6x?xindex, strided<[6, 1], offset: ?>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<6x?xindex, strided<[6, 1], offset: ?>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %cast[%arg0, %arg1] : memref<6x?xindex, strided<[6, 1], offset: ?>>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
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

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in `%subview = memref.subview %arg0[%c0, %c0_0] [6, 6] [1, %c1] : memref<6x?xindex, strided<[6, 1], offset: ?>> to memref<6x6xindex, strided<[6, ?], offset: ?>>`
