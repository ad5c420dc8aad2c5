// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x6xi32> = dense<0>
  func.func @f0(%arg0: memref<6x6xi32>, %arg1: index) {
    %c10_i32 = arith.constant 10 : i32
    affine.for %arg2 = 1 to 5 step 2 {
      %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xi32>
      affine.store %c10_i32, %arg0[%arg1, -%arg2 + 3] : memref<6x6xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x6xi32>
    %0 = memref.get_global @input : memref<6x6xi32>
    memref.copy %0, %alloc : memref<6x6xi32> to memref<6x6xi32>
    %c2 = arith.constant 2 : index
    call @f0(%alloc, %c2) : (memref<6x6xi32>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x6xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x6xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x6xi32>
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
// CHECK: 10
// CHECK: 0
// CHECK: 10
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
// The fault: access out of bounds in `%0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xi32>`
