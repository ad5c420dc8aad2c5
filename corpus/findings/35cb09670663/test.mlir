// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<10x10xi32> = dense<0>
  func.func @f0(%arg0: memref<10x10xi32>, %arg1: index, %arg2: i32) {
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>
      %subview = memref.subview %arg0[%c1, 3] [%idx5, 6] [2, 1] : memref<10x10xi32> to memref<?x6xi32, strided<[20, 1], offset: ?>>
      affine.store %arg2, %subview[%arg1, %arg3] : memref<?x6xi32, strided<[20, 1], offset: ?>>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<10x10xi32>
    %0 = memref.get_global @input : memref<10x10xi32>
    memref.copy %0, %alloc : memref<10x10xi32> to memref<10x10xi32>
    %c1 = arith.constant 1 : index
    %c5_i32 = arith.constant 5 : i32
    call @f0(%alloc, %c1, %c5_i32) : (memref<10x10xi32>, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<10x10xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<10x10xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<10x10xi32>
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
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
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

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>`
