// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2xi32> = dense<0>
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f2(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: index, %arg3: index, %arg4: index) {
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    scf.for %arg5 = %idx0 to %arg3 step %idx1 {
      %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [%c2, %c2], strides: [%arg2, 1] : memref<2xi32> to memref<?x?xi32>
      %0 = memref.load %reinterpret_cast[%idx0, %idx0] : memref<?x?xi32>
      memref.store %0, %arg0[%arg4] : memref<2xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %alloc_0 = memref.alloc() : memref<2xi32>
    %1 = memref.get_global @input_0 : memref<2xi32>
    memref.copy %1, %alloc_0 : memref<2xi32> to memref<2xi32>
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %c8 = arith.constant 8 : index
    call @f2(%alloc, %alloc_0, %c3, %c-1, %c8) : (memref<2xi32>, memref<2xi32>, index, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %2 : i32
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<2xi32>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<2xi32>
      vector.print %2 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: shape or layout differs from the type in `%reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [%c2, %c2], strides: [%arg2, 1] : memref<2xi32> to memref<?x?xi32>`
