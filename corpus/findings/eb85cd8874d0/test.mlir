// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: index, %arg1: memref<2xindex>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg3 = %c0 to %c6 step %c1 {
      %0 = arith.muli %arg3, %arg0 : index
      %1 = arith.muli %0, %c4 : index
      memref.store %arg2, %arg1[%c0] : memref<2xindex>
    }
    return
  }
  func.func @main() {
    %c-6926782734747340496 = arith.constant -6926782734747340496 : index
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    %c3 = arith.constant 3 : index
    call @f0(%c-6926782734747340496, %alloc, %c3) : (index, memref<2xindex>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: 3
// CHECK: 0
