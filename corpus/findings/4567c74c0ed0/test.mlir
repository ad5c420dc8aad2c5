// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi8> = dense<0>
  func.func @f0(%arg0: index, %arg1: memref<2x2xi8>, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 step 2 {
      %0 = affine.load %arg1[%arg0, 1] : memref<2x2xi8>
    }
    return
  }
  func.func @main() {
    %c5 = arith.constant 5 : index
    %alloc = memref.alloc() : memref<2x2xi8>
    %0 = memref.get_global @input : memref<2x2xi8>
    memref.copy %0, %alloc : memref<2x2xi8> to memref<2x2xi8>
    %c-1 = arith.constant -1 : index
    call @f0(%c5, %alloc, %c-1) : (index, memref<2x2xi8>, index) -> ()
    %c0 = arith.constant 0 : index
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

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = affine.load %arg1[%arg0, 1] : memref<2x2xi8>`
