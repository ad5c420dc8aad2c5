// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi8> = dense<0>
  func.func @f0(%arg0: memref<4xi8>, %arg1: index, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = affine.load %arg0[%arg1] : memref<4xi8>
      scf.reduce 
    }
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      memref.store %arg2, %arg0[%arg3] : memref<4xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi8>
    %0 = memref.get_global @input : memref<4xi8>
    memref.copy %0, %alloc : memref<4xi8> to memref<4xi8>
    %c0 = arith.constant 0 : index
    %c9_i8 = arith.constant 9 : i8
    call @f0(%alloc, %c0, %c9_i8) : (memref<4xi8>, index, i8) -> ()
    %dim = memref.dim %alloc, %c0 : memref<4xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi8>
      vector.print %1 : i8
    }
    return
  }
}

// CHECK: 9
// CHECK: 9
// CHECK: 9
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = affine.load %arg0[%arg1] : memref<4xi8>`
