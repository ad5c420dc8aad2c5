// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi8> = dense<0>
  func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<2x2xi8>, %arg3: index) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      %0 = affine.load %arg2[0, 1] : memref<2x2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %alloc = memref.alloc() : memref<2x2xi8>
    %0 = memref.get_global @input : memref<2x2xi8>
    memref.copy %0, %alloc : memref<2x2xi8> to memref<2x2xi8>
    call @f0(%c0, %c0_i8, %alloc, %c0) : (index, i8, memref<2x2xi8>, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi8>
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

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>`
