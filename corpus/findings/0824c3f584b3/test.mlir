// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})' %s \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<5x2xi8> = dense<0>
  func.func @f0(%arg0: i8, %arg1: memref<5x2xi8>) {
    %idx3 = index.constant 3
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    %idx-3 = index.constant -3
    %idx-1 = index.constant -1
    %idx2 = index.constant 2
    scf.parallel (%arg2, %arg3) = (%idx3, %idx-3) to (%idx5, %idx-1) step (%idx1, %idx2) {
      %0 = arith.addi %arg3, %idx3 : index
      memref.store %arg0, %arg1[%arg2, %0] : memref<5x2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %alloc = memref.alloc() : memref<5x2xi8>
    %0 = memref.get_global @input : memref<5x2xi8>
    memref.copy %0, %alloc : memref<5x2xi8> to memref<5x2xi8>
    call @f0(%c0_i8, %alloc) : (i8, memref<5x2xi8>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<5x2xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<5x2xi8>
        vector.print %1 : i8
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

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `memref.store %arg0, %arg1[%arg2, %0] : memref<5x2xi8>`
