// RUN: mlir-opt '--pass-pipeline=builtin.module(async-parallel-for)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f0(%arg0: index, %arg1: memref<2xi32>, %arg2: i32) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%arg0) to (%c2) step (%c1) {
      memref.store %arg2, %arg1[%arg3] : memref<2xi32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c0_i32 = arith.constant 0 : i32
    call @f0(%c3, %alloc, %c0_i32) : (index, memref<2xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in `memref.store %arg2, %arg1[%arg3] : memref<2xi32>`
