// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f2(%arg0: memref<4xi32>, %arg1: i32) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      memref.store %arg1, %arg0[%arg2] : memref<4xi32>
      scf.reduce 
    }
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      %0 = affine.load %arg0[0] : memref<4xi32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    %c5_i32 = arith.constant 5 : i32
    call @f2(%alloc, %c5_i32) : (memref<4xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 5
// CHECK: 0
// CHECK: 5
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = affine.load %arg0[0] : memref<4xi32>`
